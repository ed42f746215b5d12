"""Bring into the new file what deleted text needs from the old: pictures, links, styles and lists."""

import copy
from itertools import count

from pandoc_humanize.comparison.marked_word.version import Story, Version
from pandoc_humanize.formats.word.elements import Element, drop, every, find, highest, make, tags, value, w
from pandoc_humanize.formats.word.notes import is_separator
from pandoc_humanize.formats.word.package import Relation, relation_ids
from pandoc_humanize.formats.word.properties import ensure
from pandoc_humanize.formats.word.removal import MARKERS
from pandoc_humanize.formats.word.styles import name_of

# These would clash with the new file's own, or point at parts that stay behind.
_LEFT_BEHIND = f"{MARKERS} sectPr dataBinding"
_STYLE_NAMES = tags("pStyle rStyle tblStyle basedOn next link")
_TRACKED_CODE = "TrackedCode"


class Carrier:
    def __init__(self, old: Version, new: Version) -> None:
        self._old, self._new = old, new
        self._parts: dict[str, str] = {}  # the name that each copied part has in the new file
        self._lists: dict[str, str] = {}
        self._list_uses: list[Element] = []
        self._drawing_ids = count(highest(every(new.body, "wp:docPr"), "id") + 10_000)

    def copied(self, element: Element, source: Story, target: Story) -> Element:
        """A copy of something in the old file that can stand in the new."""
        twin = copy.deepcopy(element)
        drop(*every(twin, _LEFT_BEHIND))
        for node in twin.iter("{*}*"):
            for attribute, relation_id in relation_ids(node).items():
                if relation := source.relation(relation_id):
                    node.set(attribute, self._link(relation._replace(source=target.part, id="")))
            for attribute in tags("w14:paraId w14:textId"):
                node.attrib.pop(attribute, None)
            if node.tag in _STYLE_NAMES:
                node.set(w("val"), self.style(node.get(w("val"), "")))
            elif node.tag == w("numId"):
                self._list_uses.append(node)
            elif node.tag == w("wp:docPr"):
                node.set("id", str(next(self._drawing_ids)))
        for original, choice in zip(every(element, "mc:Choice"), every(twin, "mc:Choice"), strict=False):
            _declare_required(choice, original.nsmap)
        return twin

    def _link(self, relation: Relation) -> str:
        """Add an old relation to the new file, with a copy of the part that it leads to."""
        return self._new.package.link(relation._replace(part=relation.part and self._copied_part(relation.part)))

    def _copied_part(self, part: str) -> str:
        if part not in self._parts:
            old = self._old.package
            self._parts[part] = self._new.package.add_part(part, old.parts[part], old.content_type(part))
            for relation in old.relations(part):
                self._link(relation._replace(source=self._parts[part]))
        return self._parts[part]

    def provide(self, kind: str) -> Element:
        """The root of the new file's footnotes, endnotes or numbering. If it has none, it gets an empty one."""
        if self._new.package.part_of(kind) is None:
            root = copy.deepcopy(self._old.package.root_of(kind))
            root[:] = list(filter(is_separator, root))
            self._new.package.attach(kind, root)
        return self._new.package.root_of(kind)

    def style(self, key: str) -> str:
        """The new file's id for an old style."""
        style, styles = self._old.styles.by_id.get(key), self._new.styles
        if name_of(style) in styles.ids_by_name:
            return styles.ids_by_name[name_of(style)]
        if style is not None and key not in styles.by_id and styles.root is not None:
            styles.by_id[key] = style  # a style may name itself
            twin = self.copied(style, self._old.main, self._new.main)
            twin.attrib.pop(w("default"), None)
            styles.add(twin)
        return key

    def restyle_code(self, paragraph: Element) -> None:
        """Pandoc reads no tracked text in the style Source Code, so changed code gets a twin of that style."""
        if self._new.role(paragraph) != "code":
            return
        styles = self._new.styles
        if _TRACKED_CODE not in styles.by_id:
            code = styles.named("Source Code")
            looks = [copy.deepcopy(inner) for inner in code if inner.tag in tags("basedOn pPr rPr")]
            styles.add(make("style", make("name", val="Tracked Code"), *looks, type="paragraph", styleId=_TRACKED_CODE))
        ensure(paragraph, "pPr/pStyle", val=_TRACKED_CODE)

    def note_same_list(self, old: Element, new: Element) -> None:
        """A deleted item belongs in the list where its neighbours are."""
        before, after = (value(paragraph, "pPr/numPr/numId") for paragraph in (old, new))
        if before and after not in ("", "0"):
            self._lists.setdefault(before, after)

    def finish_lists(self) -> None:
        self._lists["0"] = "0"  # no list
        for use in self._list_uses:
            key = use.get(w("val"))
            if key not in self._lists:
                self._lists[key] = self._copied_list(key)
            use.set(w("val"), self._lists[key])

    def _copied_list(self, key: str) -> str:
        def entry(name: str, attribute: str, wanted: str) -> Element:
            return copy.deepcopy(next((e for e in every(old, name) if e.get(w(attribute)) == wanted), None))

        if (old := self._old.package.root_of("numbering")) is None:
            return "0"
        instance = entry("num", "numId", key)
        definition = entry("abstractNum", "abstractNumId", value(instance, "abstractNumId"))
        if definition is None:
            return "0"
        root = self.provide("numbering")
        drop(*every(definition, "nsid pStyle styleLink lvlPicBulletId"))
        for element, attribute in ((definition, w("abstractNumId")), (instance, w("numId"))):
            element.set(attribute, str(highest(list(root), attribute) + 1))
        find(instance, "abstractNumId").set(w("val"), definition.get(w("abstractNumId")))
        # Every definition must come before every list.
        root.insert(sum(other.tag in tags("numPicBullet abstractNum") for other in root), definition)
        root.insert(sum(other.tag in tags("numPicBullet abstractNum num") for other in root), instance)
        return str(instance.get(w("numId")))


def _declare_required(choice: Element, namespaces: dict[str, str]) -> None:
    """Word refuses a file in which Requires names an undeclared prefix, and a copy declares only what it uses."""
    required = {prefix: namespaces[prefix] for prefix in choice.get("Requires", "").split() if prefix in namespaces}
    if choice.getparent() is not None and required.keys() - choice.nsmap.keys():
        declared = choice.makeelement(choice.tag, choice.attrib, required)
        declared.extend(list(choice))
        choice.getparent().replace(choice, declared)

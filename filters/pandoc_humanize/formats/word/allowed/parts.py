"""Copy the parts that are allowed, and that something printed leads to, into a new file. Each gets a neutral name."""

import copy
import re
from collections import Counter
from typing import NamedTuple

from pandoc_humanize.formats import pictures
from pandoc_humanize.formats.pictures.picture import WHOLE, Crop
from pandoc_humanize.formats.word.allowed import charts, citations, crops, markup, objects
from pandoc_humanize.formats.word.allowed.field_codes import kind_of, words_in
from pandoc_humanize.formats.word.allowed.lists import is_public, stand_in
from pandoc_humanize.formats.word.elements import (
    NAMESPACES,
    Element,
    drop,
    enclosing,
    every,
    serialize,
    unwrap,
    w,
)
from pandoc_humanize.formats.word.fields import fields_in
from pandoc_humanize.formats.word.package import ROOT, Package, Relation, relation_ids
from pandoc_humanize.formats.word.paragraphs import text_of


class _Kind(NamedTuple):
    name: str  # {} is for a number
    content_type: str


_OFFICE = "application/vnd.openxmlformats-officedocument."
# A document has one of each, though no element names it.
_UNNAMED = ("styles", "numbering", "settings", "webSettings", "fontTable", "footnotes", "endnotes", "theme")
# By the last word of the relation that leads to each.
_KINDS = {
    **{kind: _Kind(f"word/{kind}.xml", f"{_OFFICE}wordprocessingml.{kind}+xml") for kind in _UNNAMED},
    **{kind: _Kind(f"word/{kind}{{}}.xml", f"{_OFFICE}wordprocessingml.{kind}+xml") for kind in ("header", "footer")},
    "theme": _Kind("word/theme/theme{}.xml", f"{_OFFICE}theme+xml"),
    "themeOverride": _Kind("word/theme/themeOverride{}.xml", f"{_OFFICE}themeOverride+xml"),
    "chart": _Kind("word/charts/chart{}.xml", f"{_OFFICE}drawingml.chart+xml"),
    "chartUserShapes": _Kind("word/drawings/drawing{}.xml", f"{_OFFICE}drawingml.chartshapes+xml"),
    "diagramData": _Kind("word/diagrams/data{}.xml", f"{_OFFICE}drawingml.diagramData+xml"),
    "diagramLayout": _Kind("word/diagrams/layout{}.xml", f"{_OFFICE}drawingml.diagramLayout+xml"),
    "diagramQuickStyle": _Kind("word/diagrams/quickStyle{}.xml", f"{_OFFICE}drawingml.diagramStyle+xml"),
    "diagramColors": _Kind("word/diagrams/colors{}.xml", f"{_OFFICE}drawingml.diagramColors+xml"),
    "diagramDrawing": _Kind("word/diagrams/drawing{}.xml", "application/vnd.ms-office.drawingml.diagramDrawing+xml"),
    "font": _Kind("word/fonts/font{}.odttf", f"{_OFFICE}obfuscatedFont"),
    "oleObject": _Kind("word/embeddings/oleObject{}.bin", f"{_OFFICE}oleObject"),
}
_PICTURE_TYPES = {"jpg": "image/jpeg", "tif": "image/tiff", "svg": "image/svg+xml", "pdf": "application/pdf"}
_PICTURE_TYPES |= {"emf": "image/x-emf", "wmf": "image/x-wmf"}
_QUOTED = 40  # characters
_OPEN_PACKAGING = "http://schemas.openxmlformats.org/package/2006"
_RELATION_TYPES = {"diagramDrawing": "http://schemas.microsoft.com/office/2007/relationships/diagramDrawing"}
_RELATION_TYPES["core-properties"] = f"{_OPEN_PACKAGING}/relationships/metadata/core-properties"
_WRITTEN_BY = (
    '<Properties xmlns="http://schemas.openxmlformats.org/officeDocument/2006/extended-properties">'
    "<Application>Microsoft Office Word</Application><AppVersion>{}</AppVersion></Properties>"
)


class Copier:
    def __init__(self, old: Package) -> None:
        self._old = old
        self.new = Package.blank()
        self.problems: list[str] = []
        self._numbers: Counter[str] = Counter()
        self._pictures: dict[tuple[str, Crop], str] = {}
        self._ids: dict[tuple[str, str | None, str], str] = {}

    def copy_all(self) -> None:
        old, main = self._old, self.new.main
        self.new.replace(main, self._cleaned(old.main, main))
        for kind in _UNNAMED:
            if part := old.part_of(kind):
                self._link(main, kind, self._copied(part, kind))
        self._copy_sources()
        self._write_properties()

    def _write_properties(self) -> None:
        """Only the version of Word: what a chart leaves unsaid depends on it."""
        for about in map(self._old.tree, self._old.related(ROOT, "extended-properties")):
            program, version = about.findtext("{*}Application", ""), about.findtext("{*}AppVersion", "")
            if program.startswith("Microsoft") and re.fullmatch(r"\d\d\.\d{4}", version):
                kind = _Kind("docProps/app.xml", f"{_OFFICE}extended-properties+xml")
                self._link(ROOT, "extended-properties", self._add(kind, _WRITTEN_BY.format(version).encode()))
        properties = f'<cp:coreProperties xmlns:cp="{_OPEN_PACKAGING}/metadata/core-properties"/>'.encode()
        content_type = "application/vnd.openxmlformats-package.core-properties+xml"
        self._link(ROOT, "core-properties", self.new.add_part("docProps/core.xml", properties, content_type))

    def _add(self, kind: _Kind, data: bytes) -> str:
        counted = kind.name.partition("{}")[0]
        self._numbers[counted] += 1
        return self.new.add_part(kind.name.format(self._numbers[counted]), data, kind.content_type)

    def _link(self, source: str, kind: str, part: str | None, address: str = "") -> str:
        if (source, part, address) not in self._ids:
            relation_type = _RELATION_TYPES.get(kind, f"{NAMESPACES['r']}/{kind}")
            relation = Relation(source, f"rId{len(self._ids) + 2}", relation_type, address, part is None, part)
            self._ids[source, part, address] = self.new.link(relation)
        return self._ids[source, part, address]

    def _copied(self, part: str, kind: str) -> str:
        name = self._add(_KINDS[kind], self._old.parts[part])
        if name.endswith(".xml"):
            self.new.replace(name, self._cleaned(part, name))
        return name

    def _cleaned(self, part: str, name: str) -> Element:
        root = copy.deepcopy(self._old.tree(part))  # two drawings may share a part
        objects.choose_forms(root)
        objects.remove_hidden_drawings(root)
        self.problems += objects.unprintable(root)
        markup.keep_allowed(root)
        if root.tag == w("c:chartSpace"):
            drop(*every(root, "c:externalData"))
            charts.keep_drawn(root)
            for theme in self._old.related(part, "themeOverride"):
                self._link(name, "themeOverride", self._copied(theme, "themeOverride"))
        relations = {relation.id: relation for relation in self._old.relations(part)}
        crop = WHOLE
        for node in [node for node in root.iter() if relation_ids(node)]:
            if node.tag != w("asvg:svgBlip"):  # which is cropped as the picture that holds it is
                crop = crops.take_crop(node)
            self._follow(node, relations, name, crop)
        return root

    def _follow(self, node: Element, relations: dict[str, Relation], source: str, crop: Crop) -> None:
        """Copy what an element names. The element goes if none of that can be copied."""
        named = {key: relations.get(node.attrib.pop(key)) for key, stated in relation_ids(node).items() if stated}
        for key, relation in named.items():
            if relation and (relation_id := self._copied_relation(relation, node, source, crop)):
                node.set(key, relation_id)
        if not named or any(relation_ids(node).values()):
            return
        if node.tag == w("hyperlink"):
            unwrap(node)
        elif node.tag in (w("a:blip"), w("v:imagedata"), w("c:chart")):
            self.problems += [_not_stored(relation) for relation in named.values() if not (relation and relation.part)]
        else:
            drop(node)

    def _copied_relation(self, relation: Relation, node: Element, source: str, crop: Crop) -> str | None:
        kind, part = relation.kind, relation.part
        if kind == "hyperlink" and is_public(relation.address):
            return self._link(source, kind, None, relation.address)
        if kind == "image" and part and (picture := self._picture(part, crop, node)):
            return self._link(source, kind, picture)
        if part is None or kind not in _KINDS or (kind == "oleObject") != (node.tag == w("o:OLEObject")):
            return None
        name = self._copied(part, kind)
        for shapes in every(self.new.tree(name), "dsp:dataModelExt") if kind == "diagramData" else ():
            # SmartArt names its shapes by a relation of the part that shows it.
            drawing = self._old.target(relation.source, shapes.attrib.pop("relId", None))
            if drawing:
                shapes.set("relId", self._link(source, "diagramDrawing", self._copied(drawing, "diagramDrawing")))
        return self._link(source, kind, name)

    def _picture(self, part: str, crop: Crop, node: Element) -> str | None:
        if (part, crop) not in self._pictures:
            data, name = self._old.parts[part], f"the picture{_place_of(node)} ({part.rpartition('/')[2]})"
            try:
                picture = pictures.cleaned(data, name) if crop == WHOLE else pictures.cropped(data, name, *crop)
            except pictures.Uncleanable as error:
                self.problems.append(str(error))
                return None
            ending = picture.suffix.lstrip(".")
            kind = _Kind(f"word/media/image{{}}.{ending}", _PICTURE_TYPES.get(ending, f"image/{ending}"))
            self._pictures[part, crop] = self._add(kind, picture.data)
        return self._pictures[part, crop]

    def _copy_sources(self) -> None:
        """Word's own citations take their data from a part of the custom XML."""
        codes = [field.code for root in self.new.word_parts().values() for field in fields_in(root)]
        words = {word for code in codes if kind_of(code) == "CITATION" for word in words_in(code)}
        for part in self._old.related(self._old.main, "customXml") if words else ():
            if NAMESPACES["b"].encode() in self._old.parts[part] and self._old.tree(part).tag == w("b:Sources"):
                citations.keep_cited_sources(sources := self._old.tree(part), words)
                name = self._add(_Kind("customXml/item{}.xml", "application/xml"), serialize(sources))
                self._link(self.new.main, "customXml", name)
                about = _Kind("customXml/itemProps{}.xml", f"{_OFFICE}customXmlProperties+xml")
                self._link(name, "customXmlProps", self._add(about, _about_sources(name)))


def _place_of(node: Element) -> str:
    """The nearest words, which are often a caption. The author does not know a picture by the name of its part."""
    own = enclosing(node, "p")
    paragraphs = [] if own is None else [own, *own.itersiblings(w("p"))]
    words = next((text for text in map(text_of, paragraphs) if text.strip()), "")
    return f' at "{words.strip()[:_QUOTED]}"' if words else ""


def _not_stored(relation: Relation | None) -> str:
    if relation is None or not relation.is_external:
        return "a picture or a chart is missing from it; insert that anew"
    file = re.split(r"[/\\]", relation.address)[-1]
    return f"its picture {file} is only linked, so the journal would not see it; insert it without the link"


def _about_sources(name: str) -> bytes:
    return f"""<ds:datastoreItem xmlns:ds="http://schemas.openxmlformats.org/officeDocument/2006/customXml"
        ds:itemID="{{{str(stand_in(name)).upper()}}}"><ds:schemaRefs><ds:schemaRef ds:uri="{NAMESPACES["b"]}"/>
        </ds:schemaRefs></ds:datastoreItem>""".encode()

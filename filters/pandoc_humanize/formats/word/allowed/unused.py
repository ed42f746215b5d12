"""Take out what a file defines but no page shows: headers, styles, lists, fonts and the text of merged cells."""

from pandoc_humanize.formats.word.allowed.field_codes import kind_of
from pandoc_humanize.formats.word.allowed.lists import listed
from pandoc_humanize.formats.word.elements import Element, drop, every, find, is_on, tags, value, w
from pandoc_humanize.formats.word.fields import fields_in
from pandoc_humanize.formats.word.notes import is_separator, note_parts
from pandoc_humanize.formats.word.package import Package, used_relations
from pandoc_humanize.formats.word.styles import name_of

_STYLE_NAMES = "pStyle rStyle tblStyle basedOn link next numStyleLink styleLink"
_Key = tuple[str, str]  # a kind of definition, and its id


def remove_unseen_text(package: Package) -> None:
    document = package.tree(package.main)
    _remove_unshown_headers(document, is_on(find(package.root_of("settings"), "evenAndOddHeaders")))
    used = used_relations(document)
    for relation in package.relations(package.main):
        if relation.kind in ("header", "footer", "glossaryDocument", "stylesWithEffects") and relation.id not in used:
            package.unlink(relation)
    for table in every(document, "tbl"):
        for cell in (cell for row in table.findall(w("tr"))[1:] for cell in row.findall(w("tc"))):
            if find(cell, "tcPr/vMerge") is not None and value(cell, "tcPr/vMerge") != "restart":
                drop(*every(cell, "t drawing pict object m:oMath"))  # the cell above covers it
    for notes in map(package.tree, note_parts(package)):
        if all(map(is_separator, notes)):
            drop(*every(notes, "t"))


def _remove_unshown_headers(document: Element, has_even_pages: bool) -> None:
    """A section that names no header or footer has those of the section before it."""
    in_force: dict[tuple[str, str], Element] = {}
    shown = set()
    for section in every(document, "sectPr"):
        for reference in section.iterchildren(*tags("headerReference footerReference")):
            in_force[reference.tag, reference.get(w("type"), "default")] = reference
        is_shown = {"even": has_even_pages, "first": is_on(find(section, "titlePg"))}
        shown |= {reference for (_, pages), reference in in_force.items() if is_shown.get(pages, True)}
    drop(*(reference for reference in every(document, "headerReference footerReference") if reference not in shown))


def remove_unused_definitions(package: Package) -> None:
    """Styles and lists name each other, so each that is used is followed up."""
    roots = package.word_parts().values()
    texts = [root for root in roots if root.tag not in tags("styles numbering")]
    defined = {key: node for root in roots if root not in texts for node in root if (key := _key_of(node))}
    codes = [field.code for root in texts for field in fields_in(root)]
    named_in_fields = " ".join(code for code in codes if kind_of(code) in ("TOC", "STYLEREF", "LISTNUM")).lower()
    waiting = {key for root in texts for key in _named_by(root)}
    for key, node in defined.items():
        name = name_of(node)
        is_default = node.get(w("default")) in ("1", "true", "on")
        if is_default or name.rstrip(" 123456789") in listed("automatic-styles") or (name and name in named_in_fields):
            waiting.add(key)
    used = set()
    while waiting:
        used.add(key := waiting.pop())
        waiting |= _named_by(defined[key]) - used if key in defined else set()
    drop(*(node for root in roots if root not in texts for node in root if _key_of(node) not in (None, *used)))
    if "LISTNUM" not in map(kind_of, codes):
        drop(*(name for node in defined.values() if node.tag == w("abstractNum") for name in node.findall(w("name"))))
    _remove_unused_fonts(package)


def _key_of(node: Element) -> _Key | None:
    ids = {"style": "styleId", "num": "numId", "abstractNum": "abstractNumId", "numPicBullet": "numPicBulletId"}
    return next(((kind, node.get(w(name), "")) for kind, name in ids.items() if node.tag == w(kind)), None)


def _named_by(holder: Element) -> set[_Key]:
    names = {"style": _STYLE_NAMES, "num": "numId", "abstractNum": "abstractNumId", "numPicBullet": "lvlPicBulletId"}
    return {(kind, node.get(w("val"), "")) for kind in names for node in every(holder, names[kind])}


def _remove_unused_fonts(package: Package) -> None:
    if (fonts := package.root_of("fontTable")) is None:
        return
    roots = [*package.word_parts().values(), *map(package.tree, package.related(package.main, "theme"))]
    uses = (node for root in roots for node in every(root, "rFonts sym m:mathFont a:latin a:ea a:cs a:font"))
    used = {name for node in uses for name in node.values()}
    drop(*(font for font in fonts if font.get(w("name")) not in used))

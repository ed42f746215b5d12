"""Keep the elements, attributes and text that are allowed, in one part."""

import re
from functools import cache

from lxml import etree  # type: ignore[import-untyped]

from pandoc_humanize.formats.word.allowed.lists import is_description, listed, stand_in_number
from pandoc_humanize.formats.word.elements import NAMESPACES, Element, drop, every, tags, unwrap, w
from pandoc_humanize.formats.word.package import relation_ids

_PREFIXES = {address: prefix for prefix, address in NAMESPACES.items()}

_NUMBER = r"[-+]?[\d.]*(?:[Ee][-+]?\d+)?(?:%|[a-z]{1,3})?|[\dA-Fa-f]{1,20}"
_KEYWORD = r"[a-z]+(?:[A-Z][A-Za-z]*)?\d{0,4}(?:[A-Z_d][A-Za-z]*\d?)?|True|False|double-struck|sans-serif|[-+]{2}"
_LANGUAGE = r"[A-Za-z]{1,3}(?:[-_][A-Za-z\d]{2,8}){1,2}"
_GUID = r"\{?[\dA-Fa-f-]{36}\}?"
_SCHEMA = r"http://schemas\.(?:microsoft\.com|openxmlformats\.org)/[a-zA-Z\d/]+"
_PLAIN = re.compile("|".join((_NUMBER, _KEYWORD, _LANGUAGE, _GUID, _SCHEMA)))
_GEOMETRY = r"(?:[-a-z\d\s,.;:@#%+*/()\[\]?=]|(?<=[a-z])[A-Z]|(?<=[#\dA-F])[A-F])*"

EQUATION = r"Equation\.(?:[23]|DSMT\d*)"  # the programs: Equation Editor and MathType
WORDS_OWN_BOOKMARK = r"_(?:Ref|Toc|ENREF_|ftn|ftnref|edn|ednref)\d+|ZEqnNum\d+|_top"
_WORDS_OWN_SHAPE = r"#?(?:_x0000_[ist]\d+|(?:PowerPlusWaterMarkObject|WordPictureWatermark)\d*)"
# Values that are neither numbers nor keywords, by element and attribute. A prefix stands for all its elements.
_SHAPES = {
    ("w:bookmarkStart", "w:name"): WORDS_OWN_BOOKMARK,
    ("w:hyperlink", "w:anchor"): r"[^\\]*",  # a place in a web page, or a bookmark
    (
        "w:docPartGallery",
        "w:val",
    ): r"Table of Contents|Bibliographies|Watermarks|Cover Pages|Page Numbers [ (a-zA-Z]+\)",
    ("w:compatSetting", "w:name"): r"[a-z][A-Za-z\d]+",
    ("w:charset", "w:characterSet"): r"[a-z\d-]+",
    ("mc:Choice", "Requires"): r"[a-z\d ]+",
    ("a:font", "script"): r"[A-Z][a-z]{3}",
    ("a:fld", "type"): r"[A-Z]+|[a-z]+\d*",
    ("a:gd", "name"): r"[A-Za-z]{1,10}\d{0,5}",
    ("a:gd", "fmla"): r"[-+*/?:a-z\d]+(?: -?[A-Za-z]{0,10}\d*)+",
    ("a:pt", "x"): r"T\d+",
    ("a:pt", "y"): r"T\d+",
    ("a:pos", "x"): r"T\d+",
    ("a:pos", "y"): r"T\d+",
    ("a:cxn", "ang"): r"T\d+|3cd4",
    **{("a:rect", side): r"T\d+" for side in "ltrb"},
    ("o:OLEObject", "ProgID"): EQUATION,
    ("o:OLEObject", "Type"): "Embed",
    ("o:OLEObject", "DrawAspect"): "Content",
    ("o:OLEObject", "ShapeID"): _WORDS_OWN_SHAPE,
    ("o:OLEObject", "ObjectID"): r"_\d+",
    ("dsp:dataModelExt", "relId"): r".*",  # it is replaced when its part is copied
    ("dgm", "*"): r"[\w:/#{}. -]*",  # the names by which the parts of a SmartArt layout find each other
    ("v", "*"): f"{_WORDS_OWN_SHAPE}|{_GEOMETRY}",
}
_DESCRIPTIONS = ("descr", "title", "alt")
_STYLE_ENTRY = re.compile(r"\s*(?:font-family:.*|[a-z-]+:\s*[-a-z\d.%]+\s*)")
_NAMED = tags("wp:docPr a:theme a:clrScheme a:fontScheme a:fmtScheme")
_NEEDED = (*tags("val name uri"), "uri")  # an element goes with any of these


@cache
def short_name(name: str) -> str:
    """Such as "w:p". A name in no namespace has no prefix, and one in an unknown namespace has "?"."""
    address, _, local = name.lstrip("{").rpartition("}")
    return f"{_PREFIXES.get(address, '?')}:{local}" if address else local


@cache
def is_allowed(tag: str) -> bool:
    name = short_name(tag)
    prefix, _, local = name.rpartition(":")
    if prefix in listed("drawing-vocabularies"):
        return name not in listed("not-drawn")
    return local in listed("elements", prefix)


def is_known(address: str | None) -> bool:
    return address in _PREFIXES


def keep_allowed(root: Element) -> None:
    for wrapper in every(root, "smartTag customXml"):
        unwrap(wrapper)
    _name_shapes(root)
    for node in list(root.iter()):
        node.tail = None
        if not isinstance(node.tag, str) or not is_allowed(node.tag):
            drop(node)
            continue
        if node.text and short_name(node.tag) not in listed("free-texts") and not _is_position(node):
            node.text = None
        _keep_attributes(node)
    drop(*(extension for extension in root.findall(".//{*}extLst/{*}ext") if not len(extension)))
    drop(*(extensions for extensions in root.findall(".//{*}extLst") if not len(extensions)))
    _keep_namespaces(root)


def _is_position(node: Element) -> bool:
    return short_name(node.tag).startswith(("wp:", "wp14:", "cdr:")) and bool(_PLAIN.fullmatch(node.text))


def _keep_attributes(node: Element) -> None:
    for key, stated in node.items():
        kept = _kept_value(node, key, stated)
        if kept is None and key in _NEEDED:
            drop(node)
        elif kept is None and key not in relation_ids(node):
            del node.attrib[key]
        elif kept not in (None, stated):
            node.set(key, kept)


def _kept_value(node: Element, key: str, stated: str) -> str | None:
    element, attribute = short_name(node.tag), short_name(key)
    prefix, _, local = attribute.rpartition(":")
    if attribute in _DESCRIPTIONS or element in ("w:tblCaption", "w:tblDescription"):
        return stated if local in (*_DESCRIPTIONS, "val") and is_description(stated) else None
    if attribute == "name" and (node.tag in _NAMED or element.endswith(":cNvPr")):
        return ""
    if attribute == "style" and element.startswith("v:"):
        return ";".join(filter(_STYLE_ENTRY.fullmatch, stated.split(";")))
    if attribute == "mc:Ignorable":
        return " ".join(one for one in stated.split() if is_known(node.nsmap.get(one))) or None
    if (element, attribute) not in _SHAPES and local not in listed("attributes", prefix or "none"):
        return None
    return stated if _may_hold(element, attribute, stated) else None


@cache
def _may_hold(element: str, attribute: str, stated: str) -> bool:
    if not listed("free-attributes", attribute).isdisjoint((element, "*")) or _PLAIN.fullmatch(stated):
        return True
    shape = _SHAPES.get((element, attribute)) or _SHAPES.get((element.partition(":")[0], "*"))
    return bool(shape and re.fullmatch(shape, stated))


def _name_shapes(root: Element) -> None:
    """In drawings of the older kind, a shape's id is the name that its author gave it."""
    for shape in root.iter(f"{{{NAMESPACES['v']}}}*", w("o:OLEObject")):
        for key in ("id", "ShapeID", w("o:spid"), *(["type"] if shape.tag == w("v:shape") else [])):
            stated = shape.get(key)
            if stated and not re.fullmatch(_WORDS_OWN_SHAPE, stated):
                name = f"_x0000_s{stand_in_number(stated.lstrip('#'))}"
                shape.set(key, f"#{name}" if key == "type" else name)


def _keep_namespaces(root: Element) -> None:
    """Some are named only in the value of an attribute."""
    named = {prefix for choice in every(root, "mc:Choice") for prefix in choice.get("Requires", "").split()}
    known = {prefix for prefix, address in root.nsmap.items() if prefix and is_known(address)}
    etree.cleanup_namespaces(root, keep_ns_prefixes=sorted(named | known))

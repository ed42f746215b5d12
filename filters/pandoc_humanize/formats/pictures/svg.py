"""SVG drawings: the elements and attributes that paint."""

import base64
import re
from typing import Any
from urllib.parse import unquote_to_bytes

from lxml import etree  # type: ignore[import-untyped]

from pandoc_humanize.formats.pictures.kinds import rewritten
from pandoc_humanize.formats.pictures.picture import UNCROPPABLE, WHOLE, Crop, Picture

_SVG, _HTML = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xhtml"
_MATH, _LINK, _XML = (
    "http://www.w3.org/1998/Math/MathML",
    "http://www.w3.org/1999/xlink",
    "http://www.w3.org/XML/1998/namespace",
)
_TEXT = "text tspan textPath tref a style foreignObject flowRoot flowPara flowSpan flowDiv flowLine".split()
_SHOWN_BY_REFERENCE = "symbol clipPath mask marker pattern linearGradient radialGradient filter meshgradient".split()
_ELEMENTS = {
    *_TEXT,
    *_SHOWN_BY_REFERENCE,
    *"""svg g defs use switch image path rect circle ellipse line polyline polygon stop flowRegion meshrow meshpatch
    font font-face font-face-src font-face-name glyph missing-glyph hkern vkern""".split(),
}
_ATTRIBUTES = {
    *(f"{{{_LINK}}}href", f"{{{_XML}}}space", f"{{{_XML}}}lang"),
    *"""id class style href version type media viewBox preserveAspectRatio transform x y z x1 y1 x2 y2 cx cy r rx ry
    fx fy fr dx dy d points width height rotate offset pathLength textLength lengthAdjust startOffset method spacing
    side spreadMethod refX refY orient primitiveUnits requiredFeatures requiredExtensions systemLanguage display
    visibility opacity overflow direction isolation""".split(),
}
_ATTRIBUTE_FAMILIES = tuple(
    """fill stroke font text color clip mask marker stop flood filter gradient pattern letter- word- line- white-
    writing- unicode baseline- dominant- alignment- glyph- shape- image- paint- vector- mix- transform- lighting-
    enable- horiz- vert-""".split()
)
_HTML_ATTRIBUTES = ("style", "class", "id", "color", "face", "size", "align", "colspan", "rowspan", "border", "src")
_HIDING = re.compile(r"(?:^|;)\s*(?:display\s*:\s*none|opacity\s*:\s*0(?:\.0*)?)\s*(?:;|!|$)")
_EDITORS_STYLE = re.compile(r"(?s)/\*.*?\*/|-inkscape-[\w-]+\s*:[^;}]*;?")
_RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")
_REFERENCE = re.compile(r"#([^\s\"'(){},;]+)")
_EMBEDDED = re.compile(r"(?s)\s*data:[^,]*?(;base64)?,(.*)")
_ON_THIS_COMPUTER = re.compile(r"file:|[/\\~]|[A-Za-z]:[/\\]")
_MEDIA_TYPES = {".jpg": "jpeg", ".tif": "tiff", ".svg": "svg+xml"}


def cleaned(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    if crop != WHOLE:
        raise ValueError(UNCROPPABLE)
    # Illustrator names its namespaces by entities, and an embedded picture is one long value.
    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(data, parser)
    for element in list(root.iterdescendants()):
        if not _is_allowed(element):
            _remove(element)
    for element in root.iter():
        _keep_what_paints(element)
    while unseen := _unseen(root):
        for element in unseen:
            _remove(element)
    referred_to = _referred_to(root)
    for element in root.iter():
        if element.get("id") not in referred_to:
            element.attrib.pop("id", None)
        _clean_address(element)
    etree.cleanup_namespaces(root)
    return Picture(etree.tostring(root, encoding="utf-8", xml_declaration=True), ".svg")


def _name(element: Any) -> str:
    return str(etree.QName(element).localname)


def _is_allowed(element: Any) -> bool:
    space, name = etree.QName(element).namespace, _name(element)
    if space in (_HTML, _MATH):
        return name not in ("script", "meta", "title", "annotation")
    is_for_an_editor = "ns.adobe.com" in element.get("requiredExtensions", "")
    return space in (_SVG, None) and (name in _ELEMENTS or name.startswith("fe")) and not is_for_an_editor


def _remove(element: Any) -> None:
    parent, previous = element.getparent(), element.getprevious()
    if previous is None:
        parent.text = (parent.text or "") + (element.tail or "")
    else:
        previous.tail = (previous.tail or "") + (element.tail or "")
    parent.remove(element)


def _keep_what_paints(element: Any) -> None:
    space, name = etree.QName(element).namespace, _name(element)
    for key in list(element.attrib):
        if space == _HTML:
            is_kept = key in _HTML_ATTRIBUTES
        elif space == _MATH or name.startswith(("fe", "font", "glyph")) or name.endswith("kern"):
            is_kept = key in _ATTRIBUTES or not key.startswith(("{", "data-"))  # these have many of their own
        else:
            is_kept = key in _ATTRIBUTES or key.startswith(_ATTRIBUTE_FAMILIES)
        if not is_kept or (name == "a" and key.endswith("href")):
            del element.attrib[key]
    if "style" in element.attrib:
        element.set("style", _EDITORS_STYLE.sub("", element.get("style")))
    if name == "style":
        element.text = _EDITORS_STYLE.sub("", element.text or "")
    elif space in (_SVG, None) and name not in _TEXT:
        element.text = None
        for child in element:
            child.tail = "\n"


def _style_sheet(root: Any) -> str:
    return "".join(element.text or "" for element in root.iter("{*}style"))


def _referred_to(root: Any) -> set[str]:
    values = (value for element in root.iter() for value in element.attrib.values())
    return set(_REFERENCE.findall(" ".join([_style_sheet(root), *values])))


def _unseen(root: Any) -> list[Any]:
    """What is hidden, or only defined, and is not shown elsewhere by its id."""
    referred_to = _referred_to(root)
    rules = [(one.strip(), body) for names, body in _RULE.findall(_style_sheet(root)) for one in names.split(",")]

    def style(element: Any) -> str:
        names = {f"#{element.get('id')}", *(f".{name}" for name in element.get("class", "").split())}
        stated = [f"{key}:{element.get(key)}" for key in ("display", "opacity", "visibility") if key in element.attrib]
        cascade = ";".join([*stated, *(body for name, body in rules if name in names), element.get("style", "")])
        last = dict(re.findall(r"([\w-]+)\s*:\s*([^;]*)", cascade))
        return ";".join(f"{key}:{value}" for key, value in last.items())

    def is_unseen(element: Any) -> bool:
        if _HIDING.search(style(element)) and _name(element) != "defs":
            return not any(_name(outer) == "clipPath" for outer in element.iterancestors())
        if "visibility:hidden" in style(element):
            return not any("visibility:visible" in style(inner) for inner in element.iterdescendants())
        return _name(element) in _SHOWN_BY_REFERENCE or _name(element.getparent()) == "defs"

    def is_needed(inner: Any) -> bool:
        return inner.get("id") in linked or _name(inner) in ("style", "font", "font-face")

    linked = referred_to - {name[1:] for name, body in rules if _HIDING.search(body)}
    return [one for one in root.iterdescendants() if is_unseen(one) and not any(map(is_needed, one.iter()))]


def _clean_address(element: Any) -> None:
    for key in {"href", "src", f"{{{_LINK}}}href"} & set(element.attrib):
        if embedded := _EMBEDDED.fullmatch(element.get(key)):
            data = unquote_to_bytes(embedded[2])
            picture = rewritten(base64.b64decode(data + b"==") if embedded[1] else data, WHOLE, False)
            kind = _MEDIA_TYPES.get(picture.suffix, picture.suffix[1:])
            element.set(key, f"data:image/{kind};base64,{base64.b64encode(picture.data).decode()}")
        elif _ON_THIS_COMPUTER.match(element.get(key)):
            raise ValueError(f"it links to {element.get(key)}, where it should embed that picture")

"""SVG drawings: the elements and attributes that paint."""

import base64
import re
from collections import defaultdict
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
_EDITORS_STYLE = re.compile(r"(?s)/\*.*?\*/|-inkscape-[\w-]+\s*:[^;}]*;?")
_RULE = re.compile(r"(?<![^{}])([^{}]+)\{([^{}]*)\}")
_DECLARATION = re.compile(r"([\w-]+)\s*:\s*([^;!\s]*)")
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
    while unseen := _unseen(root):
        for element in unseen:
            _remove(element)
    for element in root.iter():
        _keep_what_paints(element)
    referred_to = _referred_to(root) | set(_REFERENCE.findall(_style_sheet(root)))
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
        parent.text = (parent.text or "") + (element.tail or "") or None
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
        element.text = _EDITORS_STYLE.sub("", element.text or "") or None
    elif space in (_SVG, None) and name not in _TEXT:
        element.text = None
        for child in element:
            child.tail = "\n"


def _style_sheet(root: Any) -> str:
    return _EDITORS_STYLE.sub("", "".join(element.text or "" for element in root.iter("{*}style")))


def _referred_to(root: Any) -> set[str]:
    values = (value for one in root.iter() for key, value in one.items() if key.endswith("href") or "url(" in value)
    styles = (body for _, body in _RULE.findall(_style_sheet(root)))
    return set(_REFERENCE.findall(" ".join([*styles, *values])))


def _unseen(root: Any) -> list[Any]:
    """What is hidden, or only defined, and is not shown elsewhere by its id."""
    rules: dict[str, str] = defaultdict(str)
    for selectors, body in _RULE.findall(_style_sheet(root)):
        for selector in selectors.split(","):
            rules[selector.strip()] += f";{body}"
    linked = _referred_to(root)

    def style(element: Any) -> dict[str, str]:
        selectors = [*(f".{name}" for name in element.get("class", "").split()), f"#{element.get('id')}"]
        cascade = ";".join([*(rules.get(selector, "") for selector in selectors), element.get("style", "")])
        return dict(element.attrib) | dict(_DECLARATION.findall(cascade))

    def is_unseen(element: Any) -> bool:
        stated = style(element)
        if stated.get("display") == "none":
            return True
        if re.fullmatch(r"0\.?0*", stated.get("opacity", "")):
            return not any(_name(outer) == "clipPath" for outer in element.iterancestors())
        if stated.get("visibility") == "hidden":
            return not any(style(inner).get("visibility") == "visible" for inner in element.iterdescendants())
        return _name(element) in _SHOWN_BY_REFERENCE or _name(element.getparent()) == "defs"

    def is_needed(element: Any) -> bool:
        return element.get("id") in linked or _name(element) in ("style", "font", "font-face")

    def spare(element: Any) -> list[Any]:
        """An unseen group may have to stay for one thing in it. The others still go."""
        if not any(map(is_needed, element.iter())):
            return [element]
        return [] if is_needed(element) else [inner for child in element for inner in spare(child)]

    return list(dict.fromkeys(inner for one in root.iterdescendants() if is_unseen(one) for inner in spare(one)))


def _clean_address(element: Any) -> None:
    for key in {"href", "src", f"{{{_LINK}}}href"} & set(element.attrib):
        if embedded := _EMBEDDED.fullmatch(element.get(key)):
            data = unquote_to_bytes(embedded[2])
            picture = rewritten(base64.b64decode(data + b"==") if embedded[1] else data, WHOLE, False)
            kind = _MEDIA_TYPES.get(picture.suffix, picture.suffix[1:])
            element.set(key, f"data:image/{kind};base64,{base64.b64encode(picture.data).decode()}")
        elif _ON_THIS_COMPUTER.match(element.get(key)):
            raise ValueError(f"it links to {element.get(key)}, where it should embed that picture")

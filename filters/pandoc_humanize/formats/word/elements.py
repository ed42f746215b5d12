"""The names in Word's XML, and small tools for its elements."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from lxml import etree  # type: ignore[import-untyped]

Element = Any  # lxml has no type annotations
NAMESPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "w14": "http://schemas.microsoft.com/office/word/2010/wordml",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "c": "http://schemas.openxmlformats.org/drawingml/2006/chart",
    "pic": "http://schemas.openxmlformats.org/drawingml/2006/picture",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "v": "urn:schemas-microsoft-com:vml",
    "o": "urn:schemas-microsoft-com:office:office",
    "xml": "http://www.w3.org/XML/1998/namespace",
    "w10": "urn:schemas-microsoft-com:office:word",
    "w15": "http://schemas.microsoft.com/office/word/2012/wordml",
    "w16se": "http://schemas.microsoft.com/office/word/2015/wordml/symex",
    "wp14": "http://schemas.microsoft.com/office/word/2010/wordprocessingDrawing",
    "wpc": "http://schemas.microsoft.com/office/word/2010/wordprocessingCanvas",
    "wpg": "http://schemas.microsoft.com/office/word/2010/wordprocessingGroup",
    "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
    "a14": "http://schemas.microsoft.com/office/drawing/2010/main",
    "asvg": "http://schemas.microsoft.com/office/drawing/2016/SVG/main",
    "c14": "http://schemas.microsoft.com/office/drawing/2007/8/2/chart",
    "c15": "http://schemas.microsoft.com/office/drawing/2012/chart",
    "cdr": "http://schemas.openxmlformats.org/drawingml/2006/chartDrawing",
    "dgm": "http://schemas.openxmlformats.org/drawingml/2006/diagram",
    "dsp": "http://schemas.microsoft.com/office/drawing/2008/diagram",
    "lc": "http://schemas.openxmlformats.org/drawingml/2006/lockedCanvas",
    "b": "http://schemas.openxmlformats.org/officeDocument/2006/bibliography",
}
_OFF = ("0", "false", "off", "none")


def parse(xml: bytes) -> Element:
    parser = etree.XMLParser(resolve_entities=False, remove_blank_text=True, remove_comments=True, remove_pis=True)
    return etree.fromstring(xml, parser)


def xml_comments(xml: bytes) -> list[str]:
    """`parse` leaves these out."""
    root = etree.fromstring(xml, etree.XMLParser(resolve_entities=False))
    return [comment.text or "" for comment in root.xpath("//comment()")]


def serialize(root: Element) -> bytes:
    return bytes(etree.tostring(root, encoding="UTF-8", standalone=True))


@cache
def w(name: str) -> str:
    """The full name of a tag or an attribute. It is in Word's main namespace unless it has a prefix, as "m:t" has."""
    prefix, _, local = name.rpartition(":")
    return f"{{{NAMESPACES[prefix or 'w']}}}{local}"


@cache
def tags(names: str) -> tuple[str, ...]:
    return tuple(map(w, names.split()))


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def make(name: str, /, *children: Element, **attributes: object) -> Element:
    """A new element, such as `make("jc", val="center")`."""
    named = {w(key): str(value) for key, value in attributes.items()}
    element = etree.Element(w(name), named, {"w": NAMESPACES["w"]})
    element.extend(children)
    return element


def find(element: Element, path: str) -> Element:
    """The element at a path such as "pPr/pStyle", or None. `element` may be None too."""
    return None if element is None else element.find("/".join(map(w, path.split("/"))))


def value(element: Element, path: str) -> str:
    """The `val` of the element at a path; empty if there is none."""
    found = find(element, path)
    return "" if found is None else str(found.get(w("val"), ""))


def is_on(switch: Element) -> bool:
    """A switch such as bold is on if it is there, and does not say that it is off."""
    return switch is not None and switch.get(w("val")) not in _OFF


def enclosing(element: Element, names: str) -> Element:
    """The nearest ancestor with one of these names, or None."""
    return next(element.iterancestors(*tags(names)), None)


def is_inside(element: Element, names: str) -> bool:
    return enclosing(element, names) is not None


def holds(element: Element, names: str) -> bool:
    return next(element.iterdescendants(*tags(names)), None) is not None


def every(root: Element, names: str) -> list[Element]:
    """The elements with these names, at any depth. The tree may be changed while going through them."""
    return list(root.iter(*tags(names)))


def members(parent: Element, names: str) -> Iterator[Element]:
    """The children with these names, including those inside content controls."""
    for child in parent:
        if child.tag in tags(names):
            yield child
        elif child.tag in tags("sdt sdtContent customXml"):
            yield from members(child, names)


def drop(*elements: Element) -> None:
    for element in elements:
        if (parent := element.getparent()) is not None:
            parent.remove(element)


def unwrap(element: Element) -> None:
    for child in list(element):
        element.addprevious(child)
    drop(element)


def highest(elements: list[Element], attribute: str, default: int = 0) -> int:
    """The highest number that any of them has as that attribute, for making an id that is not taken."""
    stated = (element.get(attribute, "") for element in elements)
    return max((int(number) for number in stated if number.isdecimal()), default=default)

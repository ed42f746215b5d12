"""A reference manager's data, with only what citation styles print. Its citations go on working."""

import base64
import json
import re
import zlib
from collections.abc import Callable, Collection
from typing import Any

from lxml import etree  # type: ignore[import-untyped]

from pandoc_humanize.formats.word.allowed.lists import has_local_path, listed, stand_in
from pandoc_humanize.formats.word.elements import Element, drop, local_name, parse, w

_UNREADABLE = (ValueError, SyntaxError, zlib.error)
_ID = r"[\da-fA-F-]{36}"
_WITHOUT_DATA = re.compile(
    r"ADDIN (?:EN\.CITE(?:\.DATA)?|EN\.REFLIST|CitaviBibliography|Mendeley Bibliography CSL_BIBLIOGRAPHY)"
    rf"|MENDELEY_BIBLIOGRAPHY|CitaviBibliography|CitaviPlaceholder#{_ID}|EndNote\.ReferenceList"
)
# Zotero's list and Paperpile's hold their user's library and settings, and work without them.
_LISTS = {
    "ADDIN ZOTERO_BIBL": 'ADDIN ZOTERO_BIBL {"uncited":[],"omitted":[],"custom":[]} CSL_BIBLIOGRAPHY',
    "ADDIN paperpile_bibliography": "ADDIN paperpile_bibliography",
}
_PAPERPILE_OPENING = r"<clusterId>\w+</clusterId>|<metadata>(?:</?citation>|<id>[\w-]+</id>)*</metadata>"


def cleaned_code(code: str) -> str | None:
    """For the code of a field, or the tag of a content control. None if it is no citation that can be read."""
    code = code.strip()
    if _WITHOUT_DATA.fullmatch(code):
        return code
    for opening, whole in _LISTS.items():
        if code.startswith(opening):
            return whole
    for form, clean in _FORMS.items():
        if found := re.fullmatch(form, code, re.DOTALL):
            try:
                return code[: found.start("data")] + clean(found["data"]) + (found.groupdict().get("end") or "")
            except _UNREADABLE:
                return None
    return None


def cleaned_field_data(text: str) -> str | None:
    """EndNote keeps a long citation beside its field's code."""
    try:
        citation, end, _ = _decoded(text).partition(b"\0")
        return _encoded(_endnote(citation.decode()).encode() + end)
    except _UNREADABLE:
        return None


def keep_cited_sources(sources: Element, words_of_fields: Collection[str]) -> None:
    """For Word's own list of sources."""
    drop(*(source for source in sources if source.findtext(w("b:Tag")) not in words_of_fields))
    style = re.split(r"[/\\]", sources.get("SelectedStyle", ""))[-1]
    sources.attrib.clear()
    if re.fullmatch(r"(?i)\w+\.xsl", style):
        sources.set("SelectedStyle", f"\\{style}")
    _keep_elements(sources, listed("citations", "word") | {"Sources", "SelectedStyle"})
    etree.cleanup_namespaces(sources)


def _csl(text: str) -> str:
    """Zotero's and Mendeley's. Their ids and addresses name the user's account, but a citation must have some."""
    citation = _kept(json.loads(text), listed("citations", "csl"))
    items = citation.get("citationItems") if isinstance(citation, dict) else None
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise ValueError("no items")
    for item in items:
        if not isinstance(work := item.get("itemData"), dict):
            raise ValueError("the work is only in the user's library")
        key = stand_in(_written(work))
        item["id"] = work["id"] = str(key)
        in_zotero = f"http://zotero.org/users/local/upload/items/{key.hex[:8].upper()}"
        item["uris"] = [f"http://www.mendeley.com/documents/?uuid={key}" if "mendeley" in citation else in_zotero]
    return _written(citation)


def _endnote(text: str) -> str:
    root = parse(text.encode())
    if root.tag != "EndNote":
        raise ValueError("no citation")
    _keep_elements(root, listed("citations", "endnote"))
    for record in root.iter("record"):
        drop(*record.findall("foreign-keys/key[@app='ENWeb']"))
        library = stand_in("".join(record.itertext())).hex
        for key in record.iter("key"):
            key.set("db-id", library)
    return str(etree.tostring(root, encoding="unicode"))


def _citavi(text: str) -> str:
    return _encoded(_written(_kept(json.loads(_decoded(text)), listed("citations", "citavi"))).encode())


def _paperpile(text: str) -> str:
    works = _kept(json.loads(zlib.decompress(_decoded(text))), listed("citations", "paperpile"))
    return _encoded(zlib.compress(_written(works).encode()))


_FORMS: dict[str, Callable[[str], str]] = {
    r"ADDIN (?:ZOTERO_ITEM )?(?:CSL_CITATION ?)?(?P<data>\{.*\})[^}]*": _csl,
    r"MENDELEY_CITATION_v3_(?P<data>.*)": lambda text: _encoded(_csl(_decoded(text).decode()).encode()),
    r"ADDIN EN\.CITE (?P<data><.*>)[^>]*": _endnote,
    r"ADDIN CitaviPlaceholder\{(?P<data>.*)(?P<end>\})": _citavi,
    rf"ADDIN paperpile_citation (?:{_PAPERPILE_OPENING})*<data>(?P<data>.*)(?P<end></data>).*": _paperpile,
}


def _kept(data: Any, keys: frozenset[str]) -> Any:
    if isinstance(data, dict):
        return {key: _kept(inner, keys) for key, inner in data.items() if key in keys and not _is_path(inner)}
    if isinstance(data, list):
        return [_kept(inner, keys) for inner in data if not _is_path(inner)]
    return data


def _is_path(data: Any) -> bool:
    return isinstance(data, str) and has_local_path(data)


def _keep_elements(root: Element, names: frozenset[str]) -> None:
    for node in list(root.iter("{*}*")):
        if local_name(node) not in names or _is_path(node.text):
            drop(node)
        for key in set(node.keys()) - names:
            del node.attrib[key]


def _written(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))


def _decoded(text: str) -> bytes:
    return base64.b64decode(text + "==")


def _encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()

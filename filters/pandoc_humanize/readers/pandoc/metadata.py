"""The settings that a pandoc document carries."""

from typing import Any

import panflute as pf

from pandoc_humanize.readers.pandoc.inlines import flatten

_PREFIX = "humanize-"


def document_settings(doc: pf.Doc) -> list[tuple[str, Any]]:
    """The `humanize:` block, then the `-M humanize-KEY=VALUE` pairs, each with a name for error messages."""
    values = doc.metadata.content.dict
    layers = [("the document's humanize: metadata", _plain(values["humanize"]) or {})] if "humanize" in values else []
    for key, value in values.items():
        if key.startswith(_PREFIX):
            nested = _plain(value)
            for part in reversed(key.removeprefix(_PREFIX).split(".")):
                nested = {part: nested}
            layers.append((f"-M {key}", nested))
    return layers


def _plain(value: Any) -> Any:
    kind = type(value)
    if kind is pf.MetaMap:
        return {key: _plain(item) for key, item in value.content.dict.items()}
    if kind is pf.MetaList:
        return [_plain(item) for item in value.content.list]
    if kind is pf.MetaBool:
        return value.boolean
    if kind is pf.MetaString:
        return value.text
    if kind is pf.MetaInlines:
        return _as_typed(value.content.list)
    if kind is pf.MetaBlocks:
        return " ".join(_as_typed(b.content.list) for b in value.content.list if type(b) in (pf.Para, pf.Plain))
    return None


def _as_typed(inlines: list[Any]) -> str:
    """Pandoc parses values as Markdown; this undoes what that does to a name or a path."""
    if len(inlines) == 1 and type(inlines[0]) is pf.Code:
        return str(inlines[0].text)
    return flatten(inlines).replace("\u00a0", " ").replace("…", "...").replace("’", "'")

"""Raw TeX and HTML, which pandoc leaves out of a Word file. Each piece is converted, or named as a problem."""

import json
import re
from functools import cache
from pathlib import Path

from pandoc_humanize.formats.markdown.literals import HTML_COMMENT_OR_CODE
from pandoc_humanize.formats.pandoc import process as pandoc_process
from pandoc_humanize.submission.render.word import latex_source, nodes
from pandoc_humanize.submission.render.word.nodes import Node, Nodes, node
from pandoc_humanize.submission.render.word.plan import Plan

_RAW = ("RawInline", "RawBlock")
_TAG = re.compile(r"(?s)\s*<(?P<closes>/?)(?P<name>[\w:-]+)[^<>]*>\s*")
_PAGE_BREAK = re.compile(r"\s*\\(?:newpage|clearpage|pagebreak)(?:\{\})?\s*")
_STYLED = {
    "sup": "Superscript",
    "sub": "Subscript",
    "b": "Strong",
    "strong": "Strong",
    "i": "Emph",
    "em": "Emph",
    "u": "Underline",
    "s": "Strikeout",
    "del": "Strikeout",
    "strike": "Strikeout",
    "cite": "Emph",
    "var": "Emph",
}
_STRUCTURES = "table figure ul ol dl blockquote h1 h2 h3 h4 h5 h6".split()
# The text between these tags is kept, and they add nothing to it.
_WRAPPERS = """a abbr big button center code details div font hr ins kbd mark nobr p section small span summary tt
    wbr link meta""".split()
_MEDIA = re.compile(r"(?i)<(?:iframe|video|audio|svg|embed|object|canvas)\b")
_HOLE = re.compile("\ue000(\\d+)\ue000")  # stands for Markdown inside HTML


class RawMarkup:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def converted(self, items: Nodes) -> Nodes:
        result: Nodes = []
        at = 0
        while at < len(items):
            item, end = items[at], _closing(items, at)
            if item["t"] == "Cite":  # its fallback text, which citeproc replaces
                item["c"][1] = [part for part in item["c"][1] if part["t"] != "RawInline"]
            if item["t"] not in _RAW or item["c"][0] == "openxml":
                result.append(item)
            elif end and (whole := self._element(items[at : end + 1])) is not None:
                result += whole
                at = end
            else:
                result += self._single(item)
            at += 1
        return result

    def _element(self, items: Nodes) -> Nodes | None:
        """An HTML element from its opening tag to its closing one, with Markdown between them."""
        name, inner = _tag(items[0])[0], items[1:-1]
        if items[0]["t"] == "RawInline":
            if name == "a" and (address := re.search(r"""href=["'](https?:[^"']+)""", items[0]["c"][1])):
                return [node("Link", [["", [], []], inner, [address[1], ""]])]
            return [node(_STYLED[name], inner)] if name in _STYLED else None
        if name not in _STRUCTURES:
            return None
        pieces = (item["c"][1] if _is_html(item) else f"\ue000{index}\ue000 " for index, item in enumerate(items))
        blocks = self._read("".join(pieces), "html")

        def filled(parts: Nodes) -> Nodes:
            result: Nodes = []
            for part in parts:
                holes = _HOLE.findall(nodes.text_of(part)) if part["t"] in (*nodes.PARAGRAPHS, "Str") else []
                held = [items[int(hole)] for hole in holes]
                if part["t"] == "Str" and held:
                    result += [item for block in nodes.walk(held, *nodes.PARAGRAPHS) for item in block["c"]]
                else:
                    result += held if any(block["t"] not in nodes.PARAGRAPHS for block in held) else [part]
            return result

        nodes.rewrite(blocks, filled)
        return blocks

    def _single(self, item: Node) -> Nodes:
        language, markup = item["c"]
        is_inline = item["t"] == "RawInline"
        if language in ("tex", "latex") and _PAGE_BREAK.fullmatch(markup):
            blocks = [node("Para", [node("RawInline", nodes.page_break())])]
        elif language in ("tex", "latex"):
            blocks = self._read(latex_source.prepared(markup, [], self._plan), "latex")
        elif _is_html(item):
            blocks = self._html(item)
        else:
            blocks = []
            if not re.fullmatch(r"\s*#(?:set|show|pagebreak)\b[^\n]*\s*", markup):  # Typst's layout
                self._plan.cannot_show(markup)
        if is_inline and any(block["t"] not in nodes.PARAGRAPHS and nodes.text_of(block) for block in blocks):
            self._plan.cannot_show(markup)
        if is_inline:
            return nodes.joined([block["c"] for block in blocks if block["t"] in nodes.PARAGRAPHS], " ")
        return blocks

    def _html(self, item: Node) -> Nodes:
        markup, name = HTML_COMMENT_OR_CODE.sub("", item["c"][1]), _tag(item)[0]
        if name == "br":
            return [node("Plain", [{"t": "LineBreak"}])] if item["t"] == "RawInline" else []
        if not markup.strip() or name in _WRAPPERS or _tag(item)[1]:
            return []
        if _MEDIA.search(markup) or (name and name != "img"):
            self._plan.cannot_show(markup)
            return []
        return self._read(markup, "html")

    def _read(self, markup: str, reader: str) -> Nodes:
        document, log = _read_by_pandoc(markup, reader, self._plan.scratch)
        if not document:
            self._leave_out(markup)
            return []
        for message in json.loads(log):
            skipped = str(message.get("contents", ""))
            if message["type"] == "CouldNotLoadIncludeFile" and not markup.startswith("\\usepackage"):
                self._plan.cannot_show(markup)
            elif message["type"] == "SkippedContent" and reader == "latex" and not latex_source.prints_nothing(skipped):
                self._plan.cannot_show(skipped)
        blocks: Nodes = json.loads(document)["blocks"]
        if any(_is_handed_back(item, markup) for item in nodes.walk(blocks, *_RAW)):
            self._leave_out(markup)
            nodes.rewrite(blocks, lambda items: [item for item in items if not _is_handed_back(item, markup)])
        return blocks

    def _leave_out(self, markup: str) -> None:
        """That is a problem, unless it would have printed nothing."""
        if not all(map(latex_source.prints_nothing, markup.strip().splitlines())):
            self._plan.cannot_show(markup)


def _is_handed_back(item: Node, markup: str) -> bool:
    """What pandoc returns as it came, such as a macro's definition, would be read again for ever."""
    return item["t"] in _RAW and item["c"][1].strip() == markup.strip()


@cache
def _read_by_pandoc(markup: str, reader: str, scratch: str) -> tuple[bytes, bytes]:
    """The document and the log; both are empty if pandoc fails. The same markup often comes many times."""
    log = Path(scratch) / "raw.json"
    done = pandoc_process.run(["--sandbox", "--from", reader, "--to", "json", "--log", log], markup.encode("utf-8"))
    return (b"", b"") if done.has_failed else (done.output, log.read_bytes())


def _is_html(item: Node) -> bool:
    return item["t"] in _RAW and item["c"][0].startswith("html")


def _tag(item: Node) -> tuple[str, bool]:
    """The name of a lone HTML tag, and whether it is a closing one."""
    tag = _TAG.fullmatch(item["c"][1]) if _is_html(item) else None
    return (tag["name"].lower(), bool(tag["closes"])) if tag else ("", False)


def _closing(items: Nodes, start: int) -> int | None:
    name, closes = _tag(items[start])
    depth = 0
    for at in range(start, len(items)) if name and not closes else ():
        depth += {(name, False): 1, (name, True): -1}.get(_tag(items[at]), 0)
        if not depth:
            return at
    return None

"""What Typst's code prints. Text is read where it is written, in every branch that may be taken."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from pandoc_humanize.formats.typst import COMMENTS, Call, Node, call_of
from pandoc_humanize.model.blocks import Atom
from pandoc_humanize.model.kinds import BlockKind, MarkKind, Role
from pandoc_humanize.model.markup import Float, TargetKind, WrittenCell, WrittenGrid
from pandoc_humanize.model.people.byline import Byline
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.readers.typst.walker import Walker
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word

# What the names of arguments and variables say of their text.
_ZONES = {
    r"(?:sub|thesis-|paper-)?title": Role.TITLE,
    r"abstract(?:[-_]\w+)?|summary": Role.ABSTRACT,
    r"acknowledge?ments?": Role.ACKNOWLEDGMENTS,
}
_SETTING = any_word("alt font numbering supplement label key path url date style lang header footer attribution")
_KEYWORDS = any_word("keywords? index-terms tags")
_PERSON = any_word(".*authors? .*names? email supervisors? advisors? degree")
_PLACE = any_word(r"affiliations? department organi[sz]ation institut\w+ location address faculty university")
_NOT_PROSE = lazy.regex(any_of(_SETTING, _KEYWORDS, _PERSON, _PLACE))
_RUNNING_WORDS = lazy.regex(r"[^\W\d_]+(?:[,;:.”’)\\\"]{0,3} [“‘(\\\"]{0,2}[^\W\d_]+){3}")
_SYMBOLS = dict(
    zip(
        "lt gt lt.eq gt.eq eq approx plus.minus times minus percent degree section dash.en dash.em mu".split(),
        "<>≤≥=≈±×−%°§–—μ",
        strict=True,
    )
)
_BLOCKS = "block align pad rect columns page par place stack grid".split()
_UNPRINTED = {
    **dict.fromkeys(("todo", "TODO", "margin-note", "comment", "hide"), "note to the authors"),
    **dict.fromkeys(("strike", "del", "deleted"), "deleted text"),
    **dict.fromkeys(("image", "lorem", "read", "csv", "json", "yaml", "toml", "metadata", "assert", "panic"), "code"),
    **dict.fromkeys(("outline", "pagebreak", "colbreak", "v", "line", "counter", "state", "canvas", "diagram"), "code"),
}


def expression(reader: Walker, node: Node, is_printed: bool = False) -> None:
    """`is_printed`: it stands in markup, so its value is text."""
    kind = node.kind
    if kind == "content block":
        for child in node.children:
            if child.kind in ("markup", "syntax error"):
                reader.node(child)
        return
    if is_printed:
        reader.pass_over("code", node)
    if kind == "syntax error":
        reader.unread("this is not valid Typst, so the text around it may be misread", node)
    elif kind == "string":
        if is_printed:
            reader.string(node)
        elif _RUNNING_WORDS.search(node.text):
            with reader.out.apart():
                reader.string(node)
    elif kind in COMMENTS:
        reader.comment(node)
    elif kind in ("`include` expression", "`import` expression"):
        reader.bring_in(node)
    elif kind == "function call":
        _call(reader, call_of(node))
    elif kind == "`let` expression" and node.child("closure"):
        _only_includes(reader, node)
    elif kind in ("`let` expression", "named pair") and node.child("identifier"):
        names = [part for part in node.parts if part.kind == "identifier"]
        _named(reader, names[0].text, node.parts[-1])
    elif kind == "`set` expression" or (kind == "`show` expression" and node.parts[2:]):
        pass  # it restyles text that stands elsewhere
    elif kind in ("equation", "raw block") and not is_printed:
        reader.node(node)
    elif is_printed and kind in ("identifier", "field access", "integer", "float", "group"):
        _value(reader, node)
    else:
        for child in node.children:
            expression(reader, child)


def _value(reader: Walker, node: Node) -> None:
    name = node.text.removeprefix("sym.")
    if node.text.startswith("sym.") and name in _SYMBOLS:
        reader.out.builder.text(_SYMBOLS[name], node.file, node.start - 1, node.end)
    elif node.kind == "group" and "[" in node.text:
        expression(reader, node)
    else:
        reader.out.atom(prose.CODE if reader.out.builder.length else prose.OTHER, node)


def _only_includes(reader: Walker, node: Node) -> None:
    """A function's text is a template's, but the files that it includes are the author's."""
    if node.kind == "`include` expression" and node.child("string"):
        reader.bring_in(node)
    for child in node.children:
        _only_includes(reader, child)


def _named(reader: Walker, name: str, value: Node) -> None:
    zone = next((role for pattern, role in _ZONES.items() if re.fullmatch(pattern, name)), None)
    if name in ("author", "authors"):
        reader.out.draft.markup.bylines.append(partial(_write_down_byline, value))
    if zone and value.kind in ("string", "content block", "`include` expression"):
        with reader.out.apart(BlockKind.HEADING if zone == Role.TITLE else BlockKind.PARAGRAPH, zone):
            expression(reader, value, is_printed=True)
    elif not _NOT_PROSE.fullmatch(name) and (_RUNNING_WORDS.search(value.text) or "include" in value.text):
        with reader.out.apart():
            expression(reader, value)


def _write_down_byline(value: Node, byline: Byline) -> None:
    fields = {pair.parts[0].text: pair.parts[-1].text[1:-1] for pair in value.children if pair.kind == "named pair"}
    if value.kind in ("string", "content block"):
        byline.add_names(value.text[1:-1])
    elif "name" in fields:
        author = byline.add_author(fields["name"])
        author.email = fields.get("email", "")
        places = (fields.get(key) for key in ("department", "affiliation", "organization", "institution", "location"))
        byline.add_affiliation(", ".join(filter(None, places)), authors=[author])
    else:
        for part in value.parts:
            _write_down_byline(part, byline)


def _call(reader: Walker, call: Call) -> None:
    for argument in call.node.parts[-1].children:
        if argument.kind == "syntax error":
            expression(reader, argument)
    if reason := _UNPRINTED.get(call.name.rpartition(".")[2]):
        reader.pass_over(reason, call.node)
    else:
        _READERS.get(call.name, _any_other)(reader, call)


def _printed(call: Call) -> list[Node]:
    """The arguments that are text."""
    return [argument for argument in call.positional if argument.kind != "syntax error"]


def _any_other(reader: Walker, call: Call) -> None:
    expression(reader, call.node.parts[0])
    for name, value in call.named.items():
        _named(reader, "" if name == "title" and not call.name.endswith(".with") and call.positional else name, value)
    arguments = _printed(call)
    is_block = call.name in _BLOCKS or sum(argument.kind == "content block" for argument in arguments) > 1
    is_inline = not any(
        argument.kind == "content block" or _RUNNING_WORDS.search(argument.text) for argument in arguments
    )
    if call.name == "abstract":
        _named(reader, call.name, arguments[-1] if arguments else call.node.parts[0])
    elif is_inline and reader.out.builder.length and call.name not in _BLOCKS:
        reader.out.atom(prose.CODE, call.node)  # an abbreviation, a unit or a value
    else:
        for argument in arguments:
            if is_block:
                reader.out.finish()
            expression(reader, argument)
        if is_block:
            reader.out.finish()


def _styled(reader: Walker, call: Call) -> None:
    for argument in _printed(call)[-1:]:
        expression(reader, argument, is_printed=argument.kind == "string")


def _marked(kind: MarkKind, reader: Walker, call: Call) -> None:
    reader.marked(kind, _printed(call)[-1:])


def _link(reader: Walker, call: Call) -> None:
    first, *body = _printed(call) or [call.node]
    target = ("#" if first.kind == "label" else "") + first.text[1:-1]
    if body:
        reader.marked(MarkKind.LINK, body, target)
    else:
        reader.out.atom(prose.URL, call.node, Atom(target, target))


def _cite(reader: Walker, call: Call) -> None:
    keys = [argument.text[1:-1] for argument in call.positional if argument.kind in ("label", "string")]
    reader.out.atom(prose.CITATION, call.node, Atom(call.node.text, ",".join(keys), has_prefix=call.name == "ref"))


def _superscript(reader: Walker, call: Call) -> None:
    words = "".join(argument.text[1:-1] for argument in call.positional)
    cites = prose.superscript_cites(words, reader.out.builder.tail)
    reader.out.atom(prose.CITATION if cites else prose.NOTE, call.node, Atom(f"^{words}^"))


def _footnote(reader: Walker, call: Call) -> None:
    reader.out.atom(prose.NOTE, call.node._replace(end=call.node.start + 1), Atom(""))
    with reader.out.footnote():
        _styled(reader, call)


def _quote(reader: Walker, call: Call) -> None:
    node, builder = call.node, reader.out.builder
    if "block" in call.named or not builder.length:
        with reader.out.apart(BlockKind.QUOTATION):
            _styled(reader, call)
    else:
        builder.text('"', node.file, node.start, node.start + 1)
        _styled(reader, call)
        reader.out.builder.text('"', node.file, node.end - 1, node.end)


def _heading(reader: Walker, call: Call) -> None:
    level = call.named.get("level") or call.named.get("depth")
    reader.heading(_printed(call)[-1:], int(level.text) if level and level.text.isdecimal() else 1)


def _list(reader: Walker, call: Call) -> None:
    for item in _printed(call):
        with reader.out.apart(BlockKind.LIST_ITEM):
            expression(reader, item, is_printed=True)


def _bibliography(reader: Walker, call: Call) -> None:
    node = call.node
    with reader.out.apart(BlockKind.CODE, Role.REFERENCES):
        start = node.start - (node.file.text[node.start - 1] == "#")
        reader.out.builder.text(node.file.text[start : node.end], node.file, start, node.end)


def _figure(reader: Walker, call: Call) -> None:
    floats = reader.out.draft.markup.floats
    first, figure = len(floats), Float(TargetKind.FIGURE)
    if caption := call.named.get("caption"):
        with reader.out.apart(BlockKind.CAPTION) as figure.caption:
            expression(reader, caption, is_printed=True)
    with reader.out.apart(BlockKind.CAPTION) as content:
        for argument in _printed(call):
            expression(reader, argument)
    figure.grids = [grid for inner in floats[first:] for grid in inner.grids]
    figure.notes = [block for block in content if block.kind == BlockKind.CAPTION]
    stated = call.named["kind"].text if "kind" in call.named else ""
    if stated == "table" or (figure.grids and not stated):
        figure.kind = TargetKind.TABLE
    elif stated not in ("", "image") or any(block.kind == BlockKind.CODE for block in content):
        figure.kind = TargetKind.OTHER
    figure.labels = [label for panel in floats[first:] for label in panel.labels]
    floats[first:] = [figure]
    reader.labelled = figure


def _table(reader: Walker, call: Call) -> None:
    table, grid = Float(TargetKind.TABLE), WrittenGrid()
    table.grids.append(grid)
    reader.out.draft.markup.floats.append(table)
    width, covered = _columns(call.named.get("columns")), [0]  # places that are taken, from the current row down
    for node, is_header in _cells(_printed(call), False):
        spans = call_of(node).named if node.kind == "function call" and node.text.startswith("table.cell") else {}
        rows, columns = (min(_count(spans.get(name)), 100) for name in ("rowspan", "colspan"))
        with reader.out.apart(BlockKind.TABLE_CELL) as made:
            expression(reader, node, is_printed=True)
        if not grid.rows or covered[0] >= width:
            grid.rows.append([])
            covered = covered[1:] or [0]
        covered += [0] * (rows - len(covered))
        covered[:rows] = [taken + columns for taken in covered[:rows]]
        grid.rows[-1].append(WrittenCell(made, rows, columns))
        grid.header_rows = len(grid.rows) if is_header else grid.header_rows
    grid.header_rows = grid.header_rows or min(1, len(grid.rows))


def _cells(nodes: list[Node], is_header: bool) -> Iterator[tuple[Node, bool]]:
    for node in nodes:
        name = call_of(node).name if node.kind == "function call" else ""
        if name in ("table.header", "table.footer"):
            yield from _cells(_printed(call_of(node)), name == "table.header")
        elif name not in ("table.hline", "table.vline"):
            yield node, is_header


def _columns(node: Node | None) -> int:
    return len(node.parts) if node and node.kind == "array" else _count(node)


def _count(node: Node | None) -> int:
    return max(1, int(node.text[:4])) if node and node.text.isdecimal() else 1


def _space(reader: Walker, call: Call) -> None:
    reader.out.builder.space(call.node.file, call.node.start, call.node.end)


def _code(reader: Walker, call: Call) -> None:
    reader.out.atom(prose.MATH if call.name.startswith("math") else prose.CODE, call.node)


_READERS: dict[str, Callable[[Walker, Call], None]] = {
    **dict.fromkeys(
        "text smallcaps underline highlight upper lower box sub table.cell figure.caption".split(), _styled
    ),
    **dict.fromkeys(("h", "linebreak"), _space),
    **dict.fromkeys(("raw", "math.equation"), _code),
    **dict.fromkeys(("cite", "ref"), _cite),
    **dict.fromkeys(("list", "enum"), _list),
    "emph": partial(_marked, MarkKind.EMPHASIS),
    "strong": partial(_marked, MarkKind.STRONG),
    "link": _link,
    "super": _superscript,
    "footnote": _footnote,
    "quote": _quote,
    "heading": _heading,
    "bibliography": _bibliography,
    "figure": _figure,
    "table": _table,
}

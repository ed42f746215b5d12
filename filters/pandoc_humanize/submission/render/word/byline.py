"""The names, affiliations, correspondence and keywords under the title, each of them once."""

import json
import re

from pandoc_humanize.formats.pandoc import json_ast
from pandoc_humanize.model.people.byline import Byline
from pandoc_humanize.model.people.composing import composed
from pandoc_humanize.model.people.printed import Line, Look, NoteMarks, Run, adds_to, words_of
from pandoc_humanize.readers.pandoc import authors
from pandoc_humanize.submission.render.word import nodes
from pandoc_humanize.submission.render.word.nodes import Node, Nodes, node
from pandoc_humanize.submission.render.word.plan import Plan, as_line

_LONGEST_TITLE_PAGE = 30  # blocks
_OF_THE_TITLE_PAGE = re.compile(r"(?i)authors?|affiliations?|title page|correspond.*")
_WRAPPERS = {Look.ITALIC: "Emph", Look.RAISED: "Superscript", Look.LOWERED: "Subscript"}


def write(meta: dict[str, Node], body: Nodes, plan: Plan) -> None:
    """Pandoc prints each entry of `author` as a paragraph between the title and the abstract."""
    stated = Byline()
    document = {"pandoc-api-version": [1, 22], "meta": meta, "blocks": []}
    authors.write_down(json_ast.load(json.dumps(document).encode()), stated)
    entries = nodes.items_of(meta.pop("author", None) or meta.get("authors"))
    if not plan.with_byline:
        # A note on the title names a funder or an address. The title page has it.
        for key in ("title", "subtitle"):
            nodes.rewrite(meta.get(key), lambda items: [one for one in items if one["t"] != "Note"])
        return
    if any(entry["t"] == "MetaMap" for entry in entries) and not plan.authors:
        plan.problems.append("the authors' names could not be read from the metadata; give each a `name`")
    page = _title_page(body, plan)
    shown = f"{plan.typed_byline} {nodes.text_of(page)}"
    names = plan.authors
    lines = _lines(stated, plan)
    if names and all(_is_in(name, shown) for name in names):
        holding = [index for index, block in enumerate(page) if any(_is_in(n, nodes.text_of(block)) for n in names)]
        # Where the reader took the names from the text, their details are all there.
        lines = lines if entries else [_inlines(line) for line in stated.remarks]
        at = holding[-1] + 1 if holding else 0
        body[at:at] = [node("Para", line) for line in lines if adds_to(shown, nodes.text_of(line))]
        return
    if lines:
        meta["author"] = node("MetaList", [node("MetaInlines", line) for line in lines])
    if lines and "title" not in meta and body and body[0]["t"] == "Header" and nodes.text_of(body[0]) == plan.title:
        meta["title"] = node("MetaInlines", body.pop(0)["c"][2])


def write_keywords(meta: dict[str, Node], body: Nodes, plan: Plan) -> None:
    """They follow the abstract."""
    is_typed = any(re.match(r"(?i)key ?words?\b ?(?:[:.—–]|$)", nodes.text_of(block)) for block in body[:60])
    if not plan.keywords or is_typed:
        return
    headings = [index for index, block in enumerate(body) if block["t"] == "Header"]
    at = 0
    for index in (index for index in headings if nodes.text_of(body[index]).lower() == "abstract"):
        later = (other for other in headings if other > index and body[other]["c"][0] <= body[index]["c"][0])
        at = next(later, len(body))
    if not at and "abstract" not in meta:
        at = len(_title_page(body, plan)) if plan.typed_byline or "title" not in meta else 0
    label = node("Strong", nodes.words("Keywords:"))
    body.insert(at, node("Para", [label, *nodes.words(" " + "; ".join(plan.keywords))]))


def _title_page(body: Nodes, plan: Plan) -> Nodes:
    for index, block in enumerate(body[:_LONGEST_TITLE_PAGE]):
        text = nodes.text_of(block)
        is_section = block["t"] == "Header" and text != plan.title and not _OF_THE_TITLE_PAGE.fullmatch(text)
        is_prose = block["t"] == "Para" and len(re.findall(r"\b[a-z]+\b", text)) > max(len(text.split()) * 0.6, 25)
        if is_section or is_prose:
            return body[:index]
    return body[:_LONGEST_TITLE_PAGE]


def _is_in(part: str, text: str) -> bool:
    return re.sub(r"[\W_]", "", part).lower() in re.sub(r"[\W_]", "", text).lower()


def _lines(stated: Byline, plan: Plan) -> list[Nodes]:
    """The metadata's own byline, unless the plan knows more: from a project's files, or from LaTeX's macros."""
    stated.tie()
    remarks = " ".join(map(words_of, stated.remarks))
    printed = _printed([*(stated.as_typed or composed(stated.authors, stated.affiliations, remarks)), *stated.remarks])
    known = [as_line(line) for line in plan.byline]
    shown = f"{nodes.text_of([node('Para', line) for line in printed])} {plan.typed_byline}"
    knows_more = adds_to(shown, " ".join(map(words_of, known)))
    return _printed(known) if plan.kind == "latex" or knows_more else printed


def _printed(lines: list[Line]) -> list[Nodes]:
    marks = NoteMarks(lines)
    marked = [marks.marked(line) for line in lines]
    return [_inlines(line) for line in (*marked, *marks.notes)]


def _inlines(line: Line) -> Nodes:
    return [inline for run in line for inline in _inlines_of_run(run)]


def _inlines_of_run(run: Run) -> Nodes:
    is_formula = Look.TEX in run.look
    inlines = [node("Math", [{"t": "InlineMath"}, run.text.strip("$")])] if is_formula else nodes.words(run.text)
    for look, wrapper in _WRAPPERS.items():
        inlines = [node(wrapper, inlines)] if look in run.look else inlines
    return inlines

"""Sections that pandoc would not print or not head: those kept in the metadata, and the references."""

import re
from typing import Any

from pandoc_humanize.submission.render.word import nodes
from pandoc_humanize.submission.render.word.nodes import Node, Nodes, node
from pandoc_humanize.submission.render.word.plan import Plan

_FRONT = (
    *("Summary", "Summary statement", "Key points", "Key results", "Highlights", "Author summary"),
    *("Plain language summary", "Lay summary", "Significance", "Significance statement"),
)
_BACK = (
    *("Acknowledgments", "Acknowledgements", "Funding", "Author contributions", "Competing interests"),
    *("Conflict of interest", "Conflicts of interest", "Data availability", "Ethics statement"),
    *("Acknowledgment", "Acknowledgement", "Funding statement", "Funding information", "Financial disclosure"),
    *("Contributions", "Declaration of interests", "Disclosure", "Disclosures", "Ethics", "Ethics approval"),
    *("Data availability statement", "Code availability", "Availability", "Data sharing", "Disclaimer"),
    *("AI use", "Use of AI", "AI disclosure", "AI statement", "AI declaration"),
)
_REFERENCES = re.compile(r"(?i)[\d. ]*(?:references?(?: list| cited)?|bibliography|(?:literature|works) cited)")
_LIST_PLACE = "refs"


def from_metadata(meta: dict[str, Node], body: Nodes, level: int) -> None:
    parts = meta["parts"]["c"] if meta.get("parts", {}).get("t") == "MetaMap" else {}  # MyST's
    values = {re.sub(r"[\W_]", "", key.lower()): value for key, value in (parts | meta).items()}
    values = {
        key: value for key, value in values.items() if not re.fullmatch(r"\S+\.(?:md|ipynb)", nodes.text_of(value))
    }
    meta.pop("abstract", None)
    if "abstract" in values:
        meta["abstract"] = node("MetaBlocks", _blocks(values["abstract"]))
    headed = {nodes.text_of(block).lower() for block in body if block["t"] == "Header"}

    def sections(titles: tuple[str, ...]) -> Nodes:
        given = [(title, values.get(title.lower().replace(" ", ""))) for title in titles if title.lower() not in headed]
        found = [(title, value) for title, value in given if value and nodes.text_of(value)]
        return [block for title, value in found for block in (nodes.heading(level, title), *_blocks(value))]

    end = next((index for index, block in enumerate(body) if _is_heading(block) or _is_list(block)), len(body))
    body[end:end] = sections(_BACK)
    body[:0] = sections(_FRONT)
    for index, block in reversed(list(enumerate(body))):
        for name in nodes.classes_of(block) & {"abstract", "acknowledgments", "acknowledgements"}:
            if block["t"] == "Div" and not any(nodes.walk(block, "Header")):
                body[index : index + 1] = [nodes.heading(level, name.title()), *block["c"][1]]


def _blocks(value: Node) -> Nodes:
    if value["t"] == "MetaList":
        return [node("BulletList", [_blocks(item) for item in value["c"]])]
    if value["t"] == "MetaMap" and list(value["c"]) == ["statement"]:  # Quarto's `funding`
        return _blocks(value["c"]["statement"])
    if value["t"] == "MetaMap":
        parts = ((node("Strong", nodes.words(f"{key.capitalize()}:")), part) for key, part in value["c"].items())
        return [node("Para", [name, {"t": "Space"}, *nodes.words(nodes.text_of(part))]) for name, part in parts]
    return list(value["c"]) if value["t"] == "MetaBlocks" else [node("Para", nodes.inlines_of(value))]


def _is_heading(block: Node) -> bool:
    return block["t"] == "Header" and bool(_REFERENCES.fullmatch(nodes.text_of(block)))


def _is_list(block: Node) -> bool:
    return any(nodes.label_of(item) == _LIST_PLACE for item in nodes.walk(block, "Div", "Span"))


def bibliography_keys(meta: dict[str, Node], plan: Plan) -> set[str]:
    """Settles which files are the bibliography, and returns the words in them that may be keys."""
    names = [nodes.text_of(item) for item in nodes.items_of(meta.get("bibliography"))] or plan.bibliography
    files = {name: plan.find(name) or plan.find(f"{name}.bib") for name in names}
    found = [file.resolve() for file in files.values() if file]
    plan.needed += map(str, found)
    plan.missing += [
        f"the bibliography {name} is missing; correct its path" for name, file in files.items() if not file
    ]
    meta["bibliography"] = node("MetaList", [node("MetaString", str(file)) for file in found])
    if plan.ignores_own_style:
        for key in ("csl", "citation-style"):
            meta.pop(key, None)
    entry = re.compile(r"""(?:@\w+\s*\{|\bid"?:)\s*["']?([^\s,"']+)""")
    return {key for file in found for key in entry.findall(file.read_text("utf-8", "replace"))}


def leave_citations_as_typed(meta: dict[str, Node], printed: Any, plan: Plan) -> None:
    """With no bibliography at all, citeproc would put a question mark in each, and drop the rest of it."""
    if not plan.is_draft or meta["bibliography"]["c"] or "references" in meta:
        return
    for citation in nodes.walk(printed, "Cite"):
        keys = "; ".join(f"@{cited['citationId']}" for cited in citation["c"][0])
        citation |= nodes.span(
            citation["c"][1] if plan.kind == "markdown" and citation["c"][1] else nodes.words(f"[{keys}]")
        )
        plan.problems.append("there is no bibliography, so citations are shown by their keys")


def place_references(meta: dict[str, Node], body: Nodes, level: int) -> None:
    """Citeproc fills a division named `refs`. It goes under the author's heading, or else under ours."""
    is_cited = "nocite" in meta or any(nodes.walk([body, meta.get("abstract")], "Cite"))
    if not is_cited or nodes.is_on(meta.get("suppress-bibliography")):
        return
    title = nodes.text_of(meta.pop("reference-section-title", None)) or "References"
    places = [index for index, block in enumerate(body) if _is_list(block)]
    headings = [index + 1 for index, block in enumerate(body) if _is_heading(block)]
    at = places[0] if places else headings[-1] if headings else len(body)
    if not places:
        body.insert(at, nodes.div([], _LIST_PLACE))
    elif body[at]["t"] != "Div":  # LaTeX's mark
        body[at] = nodes.div([], _LIST_PLACE)
    before = next((block for block in reversed(body[:at]) if nodes.text_of(block) or block["t"] == "Div"), None)
    is_headed = (before and before["t"] == "Header") or any(index <= at for index in headings)
    if not is_headed and not any(nodes.walk(body[at], "Header")):
        body.insert(at, nodes.heading(level, title))

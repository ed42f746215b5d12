"""The names, affiliations, correspondence and keywords under the title, each of them once."""

import re
from typing import Any

from pandoc_humanize.submission.render.word import nodes
from pandoc_humanize.submission.render.word.nodes import Node, Nodes, node
from pandoc_humanize.submission.render.word.plan import Plan

_LONGEST_TITLE_PAGE = 30  # blocks
_OF_THE_TITLE_PAGE = re.compile(r"(?i)authors?|affiliations?|title page|correspond.*")
_EQUAL = re.compile(r"equal[-_ ]?contrib\w*")
_NOTES = ("note", "footnote", "thanks")
_CORRESPONDENCE = re.compile(r"corres\w*[-_]?author|correspondence|contact")


def write(meta: dict[str, Node], body: Nodes, plan: Plan) -> None:
    """Pandoc prints each entry of `author` as a paragraph between the title and the abstract."""
    entries = nodes.items_of(meta.pop("author", None) or meta.get("authors"))
    if not plan.with_byline:
        # A note on the title names a funder or an address.
        notes = [nodes.text_of(note) for note in nodes.walk([meta.get("title"), entries], "Note")]
        plan.remarks += [f'This note was left out with the byline: "{note}"' for note in notes]
        nodes.rewrite(meta.get("title"), lambda items: [item for item in items if item["t"] != "Note"])
        return
    page = _title_page(body, plan)
    shown = f"{plan.typed_byline} {nodes.text_of(page)}"
    names = [author["name"] for author in plan.authors]
    if names and all(_is_in(name, shown) for name in names):
        holding = [index for index, block in enumerate(page) if any(_is_in(n, nodes.text_of(block)) for n in names)]
        # Where the reader took them from the text, they are all there.
        lines = _details(meta, plan, shown, has_marks=False) if entries else []
        at = holding[-1] + 1 if holding else 0
        body[at:at] = [node("Para", line) for line in lines]
        return
    lines = _lines(meta, entries, plan, shown)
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


def _lines(meta: dict[str, Node], entries: Nodes, plan: Plan, shown: str) -> list[Nodes]:
    is_structured = any(entry["t"] == "MetaMap" for entry in entries)
    typed = [nodes.inlines_of(entry) for entry in entries if entry["t"] != "MetaMap"]
    shown = f"{shown} {nodes.text_of(typed)}"
    is_whole = typed and not is_structured and all(_is_in(place, shown) for place in plan.affiliations)
    if not plan.authors or (is_whole and plan.kind != "latex"):
        if is_structured:
            plan.problems.append("the authors' names could not be read from the metadata; give each a `name`")
        are_names = len(typed) == len(plan.authors) and not any(
            _is_in(p, nodes.text_of(typed)) for p in plan.affiliations
        )
        return [*([nodes.joined(typed, ", ")] if are_names and typed else typed), *_details(meta, plan, shown, False)]
    fields: list[dict[str, Node]] = [entry["c"] if entry["t"] == "MetaMap" else {} for entry in entries]
    fields = fields if len(fields) == len(plan.authors) else [{}] * len(plan.authors)
    names = [_marked_name(author, own, plan) for author, own in zip(plan.authors, fields, strict=True)]
    lines = [nodes.joined(names, ", "), *_details(meta, plan, "", has_marks=True)]
    if any(map(_is_equal, fields)):
        lines.append(_marked("†", "These authors contributed equally."))
    for author, own in zip(plan.authors, fields, strict=True):
        lines += [nodes.words(f"{author['name']}: {nodes.text_of(own[key])}") for key in _NOTES if key in own]
    return lines + _other_notes(entries, lines, plan)


def _other_notes(entries: Nodes, lines: list[Nodes], plan: Plan) -> list[Nodes]:
    """Footnotes on the names that say more than the lines above do."""
    known = set(re.findall(r"\w+", f"{nodes.text_of([node('Para', line) for line in lines])} e mail email".lower()))
    notes: dict[str, list[str]] = {}
    for entry in entries:
        owner = next((author["name"] for author in plan.authors if _is_in(author["name"], nodes.text_of(entry))), "")
        for text in map(nodes.text_of, nodes.walk(entry, "Note")):
            if set(re.findall(r"\w+", text.lower())) - known:
                notes.setdefault(text, []).append(owner if len(entries) == len(plan.authors) else "")
    return [nodes.words(f"{', '.join(filter(None, owners))}: {text}".lstrip(": ")) for text, owners in notes.items()]


def _is_equal(fields: dict[str, Node]) -> bool:
    return any(_EQUAL.fullmatch(key) and nodes.is_on(value) for key, value in fields.items())


def _marked_name(author: dict[str, Any], fields: dict[str, Node], plan: Plan) -> Nodes:
    marks = [str(plan.affiliations.index(place) + 1) for place in author["affiliations"] if place in plan.affiliations]
    marks += ["*"] * (author in _corresponding(plan)) + ["†"] * _is_equal(fields)
    degrees = [nodes.text_of(degree) for degree in nodes.items_of(fields.get("degrees"))]
    name = nodes.words(", ".join([author["name"], *degrees]))
    return [*name, node("Superscript", nodes.words(",".join(marks)))] if marks else name


def _corresponding(plan: Plan) -> list[dict[str, Any]]:
    """Where no one is marked, an only email address tells."""
    with_email = [author for author in plan.authors if author["email"]]
    return [author for author in plan.authors if author["is_corresponding"]] or with_email * (len(with_email) == 1)


def _marked(mark: str, text: str) -> Nodes:
    return [node("Superscript", nodes.words(mark)), *nodes.words(f" {text}")] if mark else nodes.words(text)


def _details(meta: dict[str, Node], plan: Plan, shown: str, has_marks: bool) -> list[Nodes]:
    """Those that are not in `shown`."""
    places = [(number, place) for number, place in enumerate(plan.affiliations, 1) if not _is_in(place, shown)]
    lines = [_marked(str(number) * (has_marks or len(plan.affiliations) > 1), place) for number, place in places]
    contacts = [", ".join(filter(None, (one["name"], one["email"]))) for one in _corresponding(plan)]
    stated = [
        nodes.text_of(value)
        for key, value in meta.items()
        if _CORRESPONDENCE.fullmatch(key) and value["t"] != "MetaMap"
    ]
    if any(stated):  # it may hold an address and a telephone number
        emails = [one["email"] for one in _corresponding(plan) if not _is_in(one["email"], " ".join(stated))]
        contacts = [", ".join([*filter(None, stated), *emails])]
    text = "; ".join(contacts)
    is_shown = _is_in(text, shown) or (
        not any(stated) and shown and all(one["email"] in shown for one in _corresponding(plan))
    )
    if text and not is_shown:
        label = "" if re.search("(?i)correspond", text) else "Corresponding author: "
        lines.append(_marked("*" * (has_marks and bool(_corresponding(plan))), label + text.lstrip("* ")))
    return lines

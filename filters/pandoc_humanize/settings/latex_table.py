"""The macro table: what each macro and environment means for prose."""

from functools import cache
from typing import Any, NamedTuple

from pandoc_humanize.settings import values
from pandoc_humanize.support.errors import HumanizeError, unknown
from pandoc_humanize.support.resources import LATEX, load_shipped_yaml

# s star · o skipped [option] · O [option] of prose · p (option) · k {key} · d long {definition} · t {prose}
# v verbatim, in braces or between two equal marks · m a macro's name · l a length · n any run of options and keys
ARGUMENTS = "soOpkdtvmln"

# Each kind, with the arguments that it has unless its row says otherwise.
MACRO_KINDS = {
    **dict.fromkeys(("text", "emphasis", "strong", "quoted", "quotation", "superscript", "join"), "st"),
    **dict.fromkeys((f"heading{level}" for level in range(1, 6)), "sot"),
    **dict.fromkeys(("title", "abstract", "acknowledgments", "caption", "class-caption", "footnote"), "sot"),
    **dict.fromkeys(("ref", "named-ref", "code", "math", "term"), "sok"),
    **dict.fromkeys(("paragraph", "space", "line-break", "appendix", "emphasis-switch", "strong-switch"), ""),
    **dict.fromkeys(("style", "define", "def", "let", "define-document", "define-environment"), ""),
    **dict.fromkeys(("input-if-found", "label", "settings", "bibliography"), "k"),
    "input": "sk",
    "import": "skk",
    "external": "sooko",
    "term-switch": "k",
    "keyed-table": "oktt",
    "define-verbatim": "okn",
    "colour": "okt",
    "colour-switch": "ok",
    "cite": "sook",
    "url": "v",
    "link": "okt",
    "item": "O",
    "package": "oko",
    "skip": "sn",
}
ENVIRONMENT_KINDS = {
    **dict.fromkeys(("text", "list", "quotation", "float", "abstract", "acknowledgments", "appendix", "ignore"), "o"),
    "reply": "o",
    **dict.fromkeys(("document", "math", "code", "skip", "bibliography"), ""),
    "table": "ok",
}


class Row(NamedTuple):
    kind: str
    arguments: str


def parse_row(value: Any, kinds: dict[str, str]) -> Row:
    kind, _, arguments = values.text(value).partition(" ")
    if kind not in kinds:
        raise unknown("kind", kind, kinds)
    if arguments.strip() != "-" and not set(arguments.strip()) <= set(ARGUMENTS):
        raise HumanizeError(f"arguments {arguments!r} must be letters from {ARGUMENTS}, or - for none")
    return Row(kind, (arguments.strip() or kinds[kind]).strip("-"))


def _rows(value: Any, kinds: dict[str, str]) -> dict[str, Row]:
    rows = {}
    for name, row in values.as_mapping(value).items():
        with values.within(str(name)):
            rows[str(name).lstrip("\\")] = parse_row(row, kinds)
    return rows


def macro_rows(value: Any) -> dict[str, Row]:
    return _rows(value, MACRO_KINDS)


def environment_rows(value: Any) -> dict[str, Row]:
    return _rows(value, ENVIRONMENT_KINDS)


@cache
def shipped() -> tuple[dict[str, Row], dict[str, Row]]:
    table = load_shipped_yaml(LATEX / "macros.yaml")
    return macro_rows(table["macros"]), environment_rows(table["environments"])

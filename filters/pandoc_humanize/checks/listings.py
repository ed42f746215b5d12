"""Source code in a document: its language, and where its strings and comments are."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pandoc_humanize.model.blocks import UNKNOWN_LANGUAGE, UNLABELLED, Block
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.quotation_marks import STRAIGHT
from pandoc_humanize.settings.rules.clues import searchable
from pandoc_humanize.settings.rules.patterns import overlaps, pattern
from pandoc_humanize.settings.rules.rule import Rule, Term
from pandoc_humanize.support.resources import word_lists

if TYPE_CHECKING:
    from pygments.lexer import Lexer


class Listing:
    def __init__(self, block: Block) -> None:
        self.block, self.text = block, block.text
        self._searchable = searchable(block.text)
        self.language = self._language()  # empty for a diagram, output or prose

    def _language(self) -> str:
        table, label = word_lists("languages"), self.block.language
        if label in table["not-code"].split():
            return ""
        known = next((name for name, labels in table["labels"].items() if label in labels.split()), None)
        if known is None and label not in (UNLABELLED, UNKNOWN_LANGUAGE) and _lexer(str(label)):
            return str(label)
        for name, sign in table["sessions"].items():
            if known in (None, name.partition("-")[0]) and pattern(sign).regex.match(self.text.lstrip()):
                return str(name)
        return known or next(
            (name for name, sign in table["signs"].items() if pattern(sign).regex.search(self.text)), ""
        )

    @cached_property
    def _parts(self) -> list[tuple[int, str]]:
        """Where each run of `code`, `string`, `comment` or `output` starts. Lexing is slow, so only a hit asks."""
        from pygments.token import Comment, Generic, Literal, Number

        table = word_lists("languages")
        lexer = _lexer(table["lexers"].get(self.language, self.language))
        holds_prose = self.language in table["holds-prose"].split()
        parts: list[tuple[int, str]] = [(0, "code")]
        # Session lexers drop a last line that has no line end.
        tokens: Iterable[tuple[int, Any, str]] = lexer.get_tokens_unprocessed(self.text + "\n") if lexer else ()
        for start, token, text in tokens:
            if token in Comment and token not in Comment.Preproc:
                part = "comment"
            elif token in Generic and token not in Generic.Prompt:
                part = "output"
            elif token in Literal and token not in Number:
                # A value that opens with a curly quote was meant to be a string, and is not one.
                part = "code" if parts[-1][1] != "string" and text[:1] in STRAIGHT else "string"
            elif holds_prose and str(token).startswith("Token.Text"):
                part = "string" if text.strip() else "code" if text.strip(" ") else parts[-1][1]
            else:
                part = "code"
            if part != parts[-1][1]:
                parts.append((start, part))
        return parts

    def part_at(self, offset: int) -> str:
        return self._parts[bisect_right(self._parts, offset, key=lambda part: part[0]) - 1][1]

    def matches(self, term: Term, rule: Rule) -> Iterator[Match]:
        """Where a pattern has a group `hit`, its other branches step over what must not match."""
        languages = term.languages or rule.languages
        if languages and self.language not in languages and self.block.language not in languages:
            return
        if not term.pattern.could_match(self._searchable):
            return
        regex, skipped = term.pattern.regex, ("output", *term.skip, *rule.skip)
        for match in regex.finditer(self.text):
            start, end = match.span("hit" if "hit" in regex.groupindex else 0)
            if (
                start < end
                and not overlaps(term.exceptions, self.text, start, end)
                and self.part_at(start) not in skipped
            ):
                yield Match(self.block, start, end, term.message, term.plain_suggestion, term.name)


def _lexer(name: str) -> "Lexer | None":
    from pygments.lexers import get_all_lexers, get_lexer_by_name

    # Asking for a name that it does not have would make pygments search every installed package.
    return get_lexer_by_name(name) if any(name in entry[1] for entry in get_all_lexers(plugins=False)) else None

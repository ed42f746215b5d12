"""Match rules' terms against a manuscript's sentences."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from pandoc_humanize.checks.listings import Listing
from pandoc_humanize.checks.replacements import replacement
from pandoc_humanize.checks.sentence_index import SentenceIndex
from pandoc_humanize.checks.suppression import Suppressor
from pandoc_humanize.model.blocks import ELSEWHERE, Block, Sentence
from pandoc_humanize.model.kinds import BlockKind, Level, MarkKind
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import CITATION, NOTE, URL
from pandoc_humanize.settings.config import Config
from pandoc_humanize.settings.rules.catalogue import trade_terms
from pandoc_humanize.settings.rules.clues import searchable
from pandoc_humanize.settings.rules.patterns import REACH, Pattern, literal_to_regex, overlaps, prefiltered
from pandoc_humanize.settings.rules.rule import Rule, RuleKind, Scope, Term
from pandoc_humanize.support import lazy

_MARKED_UP = rf"{CITATION}|{NOTE}\W*$"
_AUTHOR_AND_YEAR = r"\bet al\b|\b[A-Z][\w'-]+,? \(?(?:19|20)\d\d[a-z]?[,;)\]]"
_BRACKETED_NUMBERS = r"\(\d{1,3}(?: ?[,–-] ?\d{1,3})*\)"
_SUPERSCRIPT = r"[¹²³⁴⁵⁶⁷⁸⁹]|[a-z][.,]\d{1,3}(?:[,–-]\d{1,3})*$"  # also one that has lost its formatting
_TYPED_POINTER = r"\[CITE NEEDED\]|\[@|\b[Rr]efs?\. ?\d"
_CITES = lazy.regex(f"{_MARKED_UP}|{_AUTHOR_AND_YEAR}|{_BRACKETED_NUMBERS}|{_SUPERSCRIPT}|{_TYPED_POINTER}")
_CAPITALISED_BEFORE = lazy.regex(r"[\w,(] ?\b[A-Z][a-z]+ $")
_CAPITALISED_AFTER = lazy.regex(r" [A-Z][a-z]+(?: (?:and|of|for))?( [A-Z][a-z]+)?")


class Scan:
    """One manuscript under one set of settings: what a detector is given."""

    def __init__(self, manuscript: Manuscript, config: Config) -> None:
        self.manuscript = manuscript
        self.config = config
        self.settings = config.settings
        self.journal = config.journal
        self.suppressor = Suppressor(manuscript, config.catalogue)
        self._allowed_phrases = (*config.settings.allow, *config.phrases)

    def standing(self, rule: Rule, hits: Iterable[Match]) -> list[Match]:
        """The hits that no setting, exception or suppression clears."""
        return [
            hit
            for hit in hits
            if not (rule.sections and hit.block and hit.block.section.role not in rule.sections)
            and not (hit.block and hit.block.exempt == ELSEWHERE)
            and rule.levels.get(hit.term) != Level.OFF
            and not self._is_excepted(rule, hit)
            and not self.suppressor.covers(hit, rule.id)
        ]

    @cached_property
    def body_paragraphs(self) -> frozenset[Block]:
        return frozenset(self.manuscript.body_paragraphs)

    @cached_property
    def _sentences(self) -> list[Sentence]:
        return [s for block in self.manuscript.blocks if block.kind != BlockKind.CODE for s in block.sentences]

    @cached_property
    def _index(self) -> SentenceIndex:
        return SentenceIndex([searchable(sentence.text) for sentence in self._sentences])

    def candidates(self, clues: Iterable[str]) -> list[Sentence]:
        """The sentences that hold any of these searchable strings."""
        return [self._sentences[index] for index in self._index.holding(clues)]

    def matches(self, rule: Rule) -> list[Match]:
        """The hits of a rule's terms, in order. Where two overlap, the earlier and longer stands."""
        hits = [hit for term in rule.terms for hit in self._term_matches(rule, term)]
        kept: list[Match] = []
        for hit in sorted(hits, key=lambda hit: (hit.place[:2], -hit.end)):
            if not kept or kept[-1].block is not hit.block or kept[-1].end <= hit.start:
                kept.append(hit)
        return kept

    def _term_matches(self, rule: Rule, term: Term) -> Iterator[Match]:
        scope, skip = term.scope or rule.scope, term.skip + rule.skip
        if scope == Scope.CODE:
            yield from (hit for listing in self.listings for hit in listing.matches(term, rule))
            return
        for index in self._index.meeting(term.pattern.needs):
            sentence = self._sentences[index]
            block = sentence.block
            if block.kind in skip or not _is_in_scope(block, scope, rule.is_rate):
                continue
            for match in term.pattern.regex.finditer(sentence.text):
                start, end = match.span("hit") if match.groupdict().get("hit") else match.span()
                if start == end or overlaps(term.exceptions, sentence.text, start, end):
                    continue
                if not _is_skipped(skip, sentence, start, end):
                    start, end = sentence.start + start, sentence.start + end
                    suggestion = replacement(term.suggestions, block, start, end) if term.suggestions else None
                    yield Match(block, start, end, term.message, suggestion, term.name)
        if scope == Scope.ALL:
            yield from self._address_matches(term)

    @cached_property
    def listings(self) -> list[Listing]:
        """Those that hold source code: no diagram, and no program's output."""
        return [listing for listing in map(Listing, self.manuscript.listings) if listing.language]

    @cached_property
    def _addresses(self) -> list[tuple[Block, int, int, str]]:
        found = []
        for block in self.manuscript.blocks:
            found += [(block, m.start, m.end, m.target) for m in block.marks if m.target and m.end > m.start]
            if block.kind != BlockKind.CODE and URL in block.plain:
                runs = re.finditer(f"{URL}+", block.plain)
                found += [(block, *run.span(), block.shown(*run.span())) for run in runs]
        return found

    def _address_matches(self, term: Term) -> Iterator[Match]:
        for block, start, end, address in self._addresses:
            if (
                block.kind != BlockKind.QUOTATION
                and term.pattern.could_match(searchable(address))
                and term.pattern.regex.search(address)
            ):
                yield Match(block, start, end, term.message, term.plain_suggestion, term.name)

    @cached_property
    def _allowed(self) -> tuple[Pattern, ...]:
        return tuple(prefiltered(literal_to_regex(phrase)) for phrase in self._allowed_phrases)

    def _is_excepted(self, rule: Rule, hit: Match) -> bool:
        """Whether the rule's exceptions, `allow` or a term of the trade clear a finding."""
        if (block := hit.block) is None:
            return False
        if block.kind == BlockKind.CODE:
            return overlaps((*rule.exceptions, *self._allowed), block.text, hit.start, hit.end)
        first, last = block.sentence_around(hit.start)
        left, right = max(first, hit.start - REACH), min(last, hit.end + REACH)
        text, start, end = block.plain[left:right], hit.start - left, hit.end - left
        if overlaps(rule.exceptions, text, start, end):
            return True
        if rule.kind == RuleKind.DETECTOR:  # its span may be a whole sentence
            return overlaps(self._allowed, text, start, end, whole=True)
        return overlaps(self._allowed, text, start, end) or overlaps(trade_terms(), text, start, end)


def _is_in_scope(block: Block, scope: Scope, is_rate: bool) -> bool:
    if scope == Scope.PROSE:
        return block.is_prose or (block.kind == BlockKind.TABLE_CELL and not block.exempt and not is_rate)
    return block.is_authors or (scope == Scope.ALL and block.kind != BlockKind.QUOTATION)


def _is_skipped(skip: tuple[str, ...], sentence: Sentence, start: int, end: int) -> bool:
    block = sentence.block
    if "cited" in skip and _CITES.search(sentence.text, max(0, start - 4 * REACH), end + 4 * REACH):
        return True
    if "italic" in skip and any(a <= sentence.start + start < b for a, b in block.spans(MarkKind.EMPHASIS)):
        return True
    return "name" in skip and _is_part_of_name(sentence.text, start, end)


def _is_part_of_name(text: str, start: int, end: int) -> bool:
    """Capitalised among other capitalised words: the Comprehensive Cancer Center."""
    if not text[start].isupper() or text[start:end].isupper():
        return False
    after = _CAPITALISED_AFTER.match(text, end)
    if not any(c.isalpha() for c in text[max(0, start - 8) : start]):
        return bool(after and after[1])
    return bool(after or _CAPITALISED_BEFORE.search(text, max(0, start - 30), start))

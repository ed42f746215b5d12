"""Abbreviations that are used with no definition before them."""

from collections import defaultdict
from collections.abc import Iterator

from pandoc_humanize.checks.detectors.consistency.abbreviations_text import (
    Part,
    is_proper_name,
    parts_of,
    singular,
)
from pandoc_humanize.checks.known_abbreviations import known_abbreviations
from pandoc_humanize.checks.lexicon import is_common_word
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.wording import function_words
from pandoc_humanize.model.abbreviations.definitions import OWN_LIST, Abbreviation
from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.kinds import BlockKind, MarkKind, Role
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import CITATION, CODE, MATH, NOTE, OTHER
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word

_TWO_CAPITALS = lazy.regex(r"[A-Z][a-z\d]{0,2}[A-Z]\w*")
_COMPOUND = lazy.regex(r"\w+(?:[-/][A-Z\d]\w*){1,3}")
_ROMAN = lazy.regex(r"[IVX]+[ABC]?|[ACGTU]{4,}")
_CONTEXT = 40  # characters
_OFTEN = 3  # uses, from which a word in capitals is taken for an abbreviation
_ENOUGH_USES = 8  # to tell a name by its neighbours
_MAY_BE_NAME = "possible name"  # the term in the rule file

# It may be a definition whose letters do not match: "serotonin (5-HT)".
_OPENS_BRACKETS = lazy.regex(r"\w[^\w(\[.,;:]*[(\[][\"']?(?:[\w-]+[-/])?$")
_CLOSES_BRACKETS = lazy.regex(
    rf"(?:[-/][\w-]+)?[\"']?(?:(?: [a-z]+| [IV]+)?[)\]]|[;,] (?![\d.−-]+\b(?<!\d{{4}}))| ?[{CITATION}{NOTE}])"
)
_NAMED_BEFORE = lazy.regex(
    r"(?:called|termed|named|known as|referred to as|denoted(?: as| by)?|here(?:in)?after|abbreviated(?: as)?|, or)"
    r' "?$'
)
_GLOSSED_AFTER = lazy.regex(r" \((?!see |data |e\.g)[A-Za-z][A-Za-z-]* [a-z][a-z-]+| (?:stands for|denotes|refers to) ")
_KEYED_AFTER = lazy.regex(r": [A-Z][a-z]+ [A-Z][a-z]|, [a-z-]+\)")  # as in "PCA: Principal Component Analysis"
_ENDS_GLOSS = lazy.regex(r"(?:[a-z]{3}|-\d)(?:[;,] | [-–] ?)$")  # as in "(the muscle of the cheek; ZM)"

_CAPITALISED_WORD = r"[\w,(] ?\b[A-Z][\w-]+,?"
_KIND_OF_NAME = r"\b(?:genes?|proteins?|strains?|software|package|program|tool|authors?)"
_NAME_BEFORE = lazy.regex(rf"(?:{_CAPITALISED_WORD}|{_KIND_OF_NAME}) \(?$|anti-$|[#@_.\\]$")
_REST_OF_A_NAME = r"[-_.]?\d|[_®™+]|\.\w"
_VERSION = r" \(?(?:v\.? ?|version )\d| \d+\.\d+\."
_IN_BIOLOGY = any_word(
    r"genes? proteins? mRNA expression mutations? mutants? promoter locus alleles? kinase receptors? antibod\w+ "
    "signall?ing pathway domains? strains? mice cells"
)
_IN_THE_LABORATORY = "cell lines?|buffer|medium|kit"
_IN_COMPUTING = "software|package|library|program|toolbox|database|data ?sets?|format|files?"
_STUDY = "study|trial|cohort|project"
_NAMED_THING = any_of(_IN_BIOLOGY, _IN_THE_LABORATORY, _IN_COMPUTING, _STUDY)
_NAME_AFTER = lazy.regex(rf"{_REST_OF_A_NAME}|{_VERSION}| [A-Z]| {_NAMED_THING}\b")


class _Use(Span):
    @property
    def before(self) -> str:
        return self.block.plain[max(0, self.start - _CONTEXT) : self.start]

    @property
    def is_explained(self) -> bool:
        text = self.block.plain
        if _CLOSES_BRACKETS.match(text, self.end) and _OPENS_BRACKETS.search(self.before):
            return True
        if _KEYED_AFTER.match(text, self.end):
            return True
        if text.startswith(")", self.end) and _ENDS_GLOSS.search(self.before):
            return True
        return bool(_GLOSSED_AFTER.match(text, self.end, self.end + 3 * _CONTEXT) or _NAMED_BEFORE.search(self.before))

    @property
    def looks_like_name(self) -> bool:
        """Of a gene, a product or a study."""
        marks = (mark for mark in self.block.marks if mark.kind in (MarkKind.EMPHASIS, MarkKind.LINK))
        if any(mark.start <= self.start < mark.end for mark in marks):
            return True
        return bool(_NAME_AFTER.match(self.block.plain, self.end) or _NAME_BEFORE.search(self.before))

    @property
    def is_joined(self) -> bool:
        """It is a piece of a longer abbreviation, such as RT-PCR or IL-6."""
        text = self.block.plain
        before, after = text[max(0, self.start - 2) : self.start], text[self.end : self.end + 2]
        if before[-1:] in (MATH, CODE) or after[:1] in (MATH, CODE):
            return True
        return (before[1:] in ("-", "–") and (before[0].isupper() or before[0].isdigit())) or (
            after[:1] in ("-", "–") and (after[1:].isupper() or after[1:].isdigit())
        )


def undefined(scan: Scan, rule: Rule) -> Iterator[Match]:
    manuscript = scan.manuscript
    if manuscript.is_part:
        return
    parts = parts_of(manuscript)
    definitions = defaultdict(list)
    for found in manuscript.abbreviations:
        typed = found.block.plain[found.start : found.end]
        definitions[singular(found.short if typed == OTHER else typed)].append(found)
    own_list = " ".join(block.plain for block in manuscript.blocks if block.exempt == OWN_LIST)
    left_alone = known_abbreviations("standard") | {singular(word) for _, _, word in _short_forms(own_list)}
    for name, uses in _uses(parts, left_alone, set(definitions)).items():
        if name not in definitions:
            yield from _never_defined(name, uses, parts, rule)
        elif not any(found.block.exempt == OWN_LIST for found in definitions[name]):
            for part in (Part.ABSTRACT, Part.BODY):
                yield from _not_yet_defined([u for u in uses if parts[u.block] == part], definitions[name], parts)


def _short_forms(text: str) -> Iterator[tuple[int, int, str]]:
    for found in _TWO_CAPITALS.finditer(text):
        start, end = found.span()
        while start and text[start - 1].isalnum():
            start -= 1
        yield start, end, text[start:end]


def _uses(parts: dict[Block, Part], left_alone: frozenset[str], defined: set[str]) -> dict[str, list[_Use]]:
    uses = defaultdict(list)
    for block in parts:
        text = block.judged
        for start, end, word in _short_forms(text):
            if (whole := _COMPOUND.match(text, start)) and singular(whole[0]) in defined:
                uses[singular(whole[0])].append(_Use(block, start, whole.end()))
            elif singular(word) not in left_alone and word not in left_alone:
                use = _Use(block, start, end)
                if not use.is_joined:
                    uses[singular(word)].append(use)
    return uses


def _not_yet_defined(uses: list[_Use], definitions: list[Abbreviation], parts: dict[Block, Part]) -> Iterator[Match]:
    """`uses` are those in one part of the paper."""
    if not uses or uses[0].is_explained:
        return
    first, part = uses[0], parts[uses[0].block]
    here = [found for found in definitions if parts.get(found.block) == part]
    sentence_end = first.block.sentence_around(first.start)[1]
    if here and (here[0].block.index, here[0].start) < (first.block.index, sentence_end):
        return
    # A footnote, a heading or the title page may define it for what follows.
    before = (found for found in definitions if found.block.index <= first.block.index + 1)
    if any(found.block not in parts and found.block.section.role != Role.TITLE for found in before):
        return
    other = (here or definitions)[0]
    if here:
        message = f'{{text}} is used before it is defined, as "{other.long}"'
    else:
        message = f'{{text}} is not defined in the {part}; elsewhere it is "{other.long}"'
    is_label = other.block.kind == BlockKind.TABLE_CELL
    is_name = (is_label or is_proper_name(other.long)) and singular(other.short) not in known_abbreviations("terms")
    yield Match(
        *first, message, term=_MAY_BE_NAME if is_name else "", related=(Span(other.block, other.start, other.end),)
    )


def _never_defined(name: str, uses: list[_Use], parts: dict[Block, Part], rule: Rule) -> Iterator[Match]:
    term = ""
    if name not in known_abbreviations("terms"):
        term = next((term.name for term in rule.terms if term.pattern.regex.fullmatch(name)), "")
        uses = [use for use in uses if parts[use.block] != Part.DISPLAY]
        if not term or not uses or _ROMAN.fullmatch(name) or name.lower() in function_words():
            return
        # Many abbreviations of three letters spell a word by chance.
        if len(uses) < _OFTEN and (
            name in known_abbreviations("ambiguous") or (len(name) > 3 and is_common_word(name.lower()))
        ):
            return
        sample = uses[:_ENOUGH_USES]
        if 2 * sum(use.looks_like_name for use in sample) >= len(sample):
            return
    elif all(_NAME_BEFORE.search(use.before) for use in uses):
        return
    if not any(use.is_explained for use in uses):
        yield Match(*uses[0], "{text} is never defined", term=term)

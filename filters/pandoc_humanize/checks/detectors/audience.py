"""Does a text suit its reader? An audience profile chooses among these, and sets their limits."""

import re
from collections import defaultdict
from collections.abc import Iterator

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.steps import steps
from pandoc_humanize.checks.wording import at_start, is_defined, stem
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import CITATION, CODE, MATH, REFERENCE
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy

_HOW_TO = lazy.regex(
    r"(?i)\b(?:how to|getting started|tutorial|quick ?start|set(?:ting)? up|installing|step.by.step)\b"
)
_FIGURE = lazy.regex(
    rf"(?i)(?<![\w.-])\d|[{MATH}{CITATION}{REFERENCE}]|\b(?:twice|half|(?:two|three|four|ten)[ -]?(?:times|fold))\b"
)
_CONCRETE = lazy.regex(rf"(?i)[\d{CODE}]|\b(?:for (?:example|instance)|e\.g\.|such as|suppose|imagine)(?!\w)")
_METHOD_HEADING = lazy.regex(r"(?i)method|set-?up|environment|procedure|protocol|how (?:we|i) |to reproduce")


def jargon(scan: Scan, rule: Rule) -> Iterator[Match]:
    familiar, uses = {word.lower() for word in rule.options["familiar"]}, defaultdict(list)
    body = set(scan.manuscript.body)
    for hit in (hit for hit in scan.matches(rule) if hit.block in body):
        if (name := hit.text.lower()) not in familiar and name.removesuffix("s") not in familiar:
            uses[stem(name) or name].append(hit)
    for first, *later in uses.values():
        # The sentence after the first use may still explain it.
        early = [first, *(hit for hit in later if hit.block is first.block)]
        if not any(hit.block and is_defined(hit.block, hit.start, hit.end) for hit in early):
            yield first


def unexplained_code(scan: Scan, rule: Rule) -> Iterator[Match]:
    blocks = scan.manuscript.blocks
    for listing in scan.listings:
        block = listing.block
        beside = [
            other for other in blocks[max(0, block.index - 1) : block.index + 2] if other.section is block.section
        ]
        if sum(other.words for other in beside if other.is_prose) < rule.options["min-words-beside"]:
            yield at_start(block)


def no_code(scan: Scan, rule: Rule) -> Iterator[Match]:
    manuscript, mode = scan.manuscript, scan.settings.mode
    if manuscript.listings or not manuscript.body or mode in ("reference", "explanation"):
        return
    title = next((block for block in manuscript.blocks if block.kind == BlockKind.HEADING), None)
    if mode or (title and _HOW_TO.search(title.plain)) or len(steps(manuscript)) >= rule.options["min-steps"]:
        yield at_start(title or manuscript.body[0])


def late_code(scan: Scan, rule: Rule) -> Iterator[Match]:
    for listing in scan.listings[:1]:
        words = sum(block.words for block in scan.manuscript.body if block.index < listing.block.index)
        if words > (most := rule.options["max-words-before"]):
            yield at_start(listing.block, f"The first code comes after {words:,} words; the limit is {most:g}")


def theory(scan: Scan, rule: Rule) -> Iterator[Match]:
    most, stretches = rule.options["max-stretch-words"], [list[Block]()]
    for block in scan.manuscript.blocks:
        if block.kind in (BlockKind.CODE, BlockKind.TABLE_CELL, BlockKind.CAPTION) or (
            block.is_prose and _CONCRETE.search(block.plain)
        ):
            stretches.append([])
        elif block.is_prose:
            stretches[-1].append(block)
    for stretch in stretches:
        if (words := sum(block.words for block in stretch)) > most:
            yield at_start(stretch[0], f"From here, {words:,} words have no example; the limit is {most:g}")


def long_section(scan: Scan, rule: Rule) -> Iterator[Match]:
    for section in scan.manuscript.sections:
        if section.words > (most := rule.options["max-section-words"]):
            yield at_start(
                section.blocks[0], f"{section.words:,} words have no heading among them; the limit is {most:g}"
            )


def opening(scan: Scan, rule: Rule) -> Iterator[Match]:
    for first in scan.manuscript.body_paragraphs[:1]:
        yield from (hit for hit in scan.matches(rule) if hit.block is first)
        if first.words > (most := rule.options["max-opening-words"]):
            yield at_start(first, f"The first paragraph has {first.words} words; the limit is {most:g}")


def benchmark(scan: Scan, rule: Rule) -> Iterator[Match]:
    for hit in scan.matches(rule):
        if block := hit.block:
            # The figure may be in the next sentence, or in a table or output that this one leads into.
            start, end = block.sentence_around(hit.start)
            is_last = end == block.sentence_spans[-1][1]
            following = scan.manuscript.blocks[block.index + 1 : block.index + 2] if is_last else []
            if not _FIGURE.search(block.plain, start, block.sentence_around(end + 1)[1]) and not any(
                other.kind in (BlockKind.TABLE_CELL, BlockKind.CAPTION)
                or (other.kind == BlockKind.CODE and re.search(r"\d", other.text))
                for other in following
            ):
                yield hit


def no_method(scan: Scan, rule: Rule) -> Iterator[Match]:
    manuscript, hits = scan.manuscript, scan.matches(rule)
    claims = [hit for hit in hits if hit.term == "claim"]
    has_section = any(
        section.role == Role.METHODS or _METHOD_HEADING.search(section.title)
        for section in manuscript.sections
        if section.role != Role.TITLE
    )
    if claims and len(claims) == len(hits) and not (has_section or scan.listings):
        yield claims[0]


def length(scan: Scan, rule: Rule) -> Iterator[Match]:
    words, most = scan.manuscript.words, rule.options["max-document-words"]
    if words > most:
        yield Match(None, message=f"{rule.message}: {words:,} words; the limit is {most:,g}")

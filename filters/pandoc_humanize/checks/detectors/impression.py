"""What a reviewer notices at a glance. Each finding stands for something that recurs."""

import re
from collections import defaultdict
from collections.abc import Iterator

from pandoc_humanize.checks.detectors.emphasis import mid_sentence_bold
from pandoc_humanize.checks.limits import gathered, sections_of
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.wording import at_start, content_words, is_defined, jaccard
from pandoc_humanize.model.blocks import Block, Section
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import count_words
from pandoc_humanize.settings.rules.patterns import pattern, phrase_to_regex
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy
from pandoc_humanize.support.statistics import rate

_CAVEATS_BELONG = lazy.regex(r"(?i)limitation|ethic|broader impact|societal impact|threats to validity")
_POINTS_AT_APPENDIX = lazy.regex(r"(?i)\b(?:appendi|supplement|additional file)")
_MOST_CLAIMS = 200  # every pair of them is compared


def _sentences(hits: list[Match]) -> list[Match]:
    """The sentences that hold these hits, each once."""
    found: dict[tuple[Block, int], Match] = {}
    for hit in hits:
        if hit.block:
            start, end = hit.block.sentence_around(hit.start)
            found.setdefault((hit.block, start), Match(hit.block, start, end))
    return list(found.values())


def _is_for_caveats(section: Section) -> bool:
    is_role = section.role in (Role.LIMITATIONS, Role.RELATED_WORK, Role.ACKNOWLEDGMENTS, Role.DECLARATIONS)
    return is_role or any(_CAVEATS_BELONG.search(part.title) for part in section.lineage if part.role != Role.TITLE)


def defensive_hedge(scan: Scan, rule: Rule) -> Iterator[Match]:
    options = rule.options
    hits = [h for h in scan.standing(rule, scan.matches(rule)) if h.block and not _is_for_caveats(h.block.section)]
    hits = _sentences(hits)
    distinct = len({hit.text.lower() for hit in hits})
    if not hits or distinct < options["min-sentences"] or sections_of(hits) < options["min-sections"]:
        return
    scope_word = pattern(phrase_to_regex("|".join(options["scope-words"]))).regex
    scope = {(hit.block, hit.start) for hit in hits} | {
        (s.block, s.start)
        for s in scan.manuscript.prose_sentences
        if options["scope-words"] and scope_word.search(s.text) and not _is_for_caveats(s.block.section)
    }
    if 100 * len(hits) / len(scope) >= options["min-percent"]:
        yield gathered(hits, f"{len(hits)} sentences in {sections_of(hits)} sections say what the paper does not claim")


def phrase_tics(scan: Scan, rule: Rule) -> Iterator[Match]:
    options, by_wording = rule.options, defaultdict(list)
    for hit in scan.matches(rule):
        by_wording[" ".join(re.findall(r"\w+", hit.text.lower())) if hit.term != "chain" else ""].append(hit)
    for hits in by_wording.values():
        hits = scan.standing(rule, hits) if len(hits) >= options["min-uses"] else []
        is_frequent = len(hits) >= options["min-uses"] and rate(len(hits), scan.manuscript.words) >= options["min-rate"]
        if hits and is_frequent and sections_of(hits) >= options["min-sections"]:
            what = 'A chain of connectives, such as "{text}",' if hits[0].term == "chain" else '"{text}"'
            yield gathered(hits, f"{what} comes {len(hits)} times, in {sections_of(hits)} sections")


def invented_codename(scan: Scan, rule: Rule) -> Iterator[Match]:
    by_name = defaultdict(list)
    for hit in scan.standing(rule, scan.matches(rule)):
        by_name[hit.text.lower()].append(hit)
    for name, hits in by_name.items():
        if len(hits) < rule.options["min-uses"] or any(h.block and is_defined(h.block, h.start, h.end) for h in hits):
            continue
        # A heading or a table's row of that name may say what it is.
        if not any(
            b.kind in (BlockKind.HEADING, BlockKind.TABLE_CELL) and name in b.plain.lower()
            for b in scan.manuscript.blocks
        ):
            yield gathered(hits, f'"{{text}}" is used {len(hits)} times, and never defined')


def formula_wall(scan: Scan, rule: Rule) -> Iterator[Match]:
    runs: list[list[Match]] = []
    gap = far = rule.options["max-words-between"] + 1
    for block in scan.manuscript.blocks:
        displays = [at for at, atom in block.atoms.items() if atom.is_display]
        if not block.is_prose or block.section.role == Role.APPENDIX:
            gap = far
            continue
        done = 0
        for at in sorted(displays):
            if gap + count_words(block.plain[done:at]) >= far:
                runs.append([])
            runs[-1].append(Match(block, at, at + 1))
            done, gap = at + 1, 0
        gap += count_words(block.plain[done:]) if displays else block.words
    walls = scan.standing(rule, [run[0] for run in runs if len(run) >= rule.options["min-formulas"]])
    if walls and len(walls) >= rule.options["min-runs"]:
        fewest = rule.options["min-formulas"]
        yield gathered(walls, f"In {len(walls)} places, {fewest:g} or more formulas have barely a clause between them")


def bullet_overuse(scan: Scan, rule: Rule) -> Iterator[Match]:
    body = [block for block in scan.manuscript.body if block.section.role != Role.APPENDIX]
    items = [block for block in body if block.kind == BlockKind.LIST_ITEM]
    words, least = sum(block.words for block in body), rule.options["min-percent"] / 100
    if not items or sum(block.words for block in items) < least * words:
        return
    hits = scan.standing(rule, map(at_start, items))
    share = sum(hit.block.words for hit in hits if hit.block) / words
    if hits and share >= least and sections_of(hits) >= rule.options["min-sections"]:
        yield gathered(hits, f"{share:.0%} of the body's words are in lists, in {sections_of(hits)} sections")


def bold_spam(scan: Scan, rule: Rule) -> Iterator[Match]:
    spans = (
        hit for block in scan.manuscript.body if block.kind != BlockKind.CAPTION for hit in mid_sentence_bold(block)
    )
    hits = scan.standing(
        rule, [hit for hit in spans if len(re.findall(r"[^\W\d]+", hit.text)) >= rule.options["min-name-words"]]
    )
    if hits and len(hits) >= rule.options["min-spans"]:
        yield gathered(hits, f"{len(hits)} names or phrases are in bold in mid-sentence")


def restated_claim(scan: Scan, rule: Rule) -> Iterator[Match]:
    claims = _sentences(scan.standing(rule, scan.matches(rule)))[:_MOST_CLAIMS]
    if not claims or len(claims) < rule.options["min-sentences"]:
        return
    verbs = content_words("propose present introduce describe develop paper work study article")
    words = [content_words(c.block.judged[c.start : c.end]) - verbs if c.block else set() for c in claims]
    alike = max(
        (
            [
                c
                for c, other in zip(claims, words, strict=True)
                if jaccard(seed, other) >= rule.options["min-similarity"]
            ]
            for seed in words
        ),
        key=len,
    )
    if alike and len(alike) >= rule.options["min-sentences"]:
        yield gathered(alike, f"This claim is made {len(alike)} times in nearly the same words")


def appendix_dump(scan: Scan, rule: Rule) -> Iterator[Match]:
    appendix = [block for block in scan.manuscript.blocks if block.section.role == Role.APPENDIX and not block.exempt]
    if not appendix:
        return
    body = [block for block in scan.manuscript.body if block.section.role != Role.APPENDIX]
    raw = sum(
        len(block.text.split())
        for block in appendix
        if block.kind in (BlockKind.CODE, BlockKind.TABLE_CELL, BlockKind.QUOTATION)
    )
    size, body_size = raw + sum(block.words for block in appendix if block.is_prose), sum(b.words for b in body)
    is_dump = size > rule.options["min-ratio"] * body_size and 100 * raw > rule.options["min-raw-percent"] * size
    if body and is_dump and not _points_at(body, appendix):
        message = (
            f"The appendix is {size / body_size:.1f} times as long as the body, and {raw / size:.0%} of it is not prose"
        )
        yield at_start(appendix[0], f"{message}; the body never points to it")


def _points_at(body: list[Block], appendix: list[Block]) -> bool:
    labels = {block.label for block in appendix if block.label}
    return any(
        _POINTS_AT_APPENDIX.search(block.shown())
        or any(labels.intersection(atom.target.split(",")) for atom in block.atoms.values())
        or any(mark.target.lstrip("#") in labels for mark in block.marks)
        for block in body
    )

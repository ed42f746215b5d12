"""The shape of a text: its paragraphs, openings and repetitions."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from pandoc_humanize.checks import themes
from pandoc_humanize.checks.detectors.emphasis import mid_sentence_bold
from pandoc_humanize.checks.limits import gathered
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.wording import CONTRACTION, LETTERS, at, at_start, content_words, opening, stem
from pandoc_humanize.model.blocks import Block, Section, Sentence, Span
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_word
from pandoc_humanize.support.statistics import variation

_EMOJI = lazy.regex("[\U0001f300-\U0001faff\u2705\u2728\u274c\u26a0\u26a1\u2b50\u2753\u2757]|[\u2600-\u27bf]\ufe0f")
_SCARE_QUOTES = lazy.regex(r'(?<=[a-z] )"[a-z-]+(?: [a-z-]+)?[,.]?"')
_NAMING = any_word("call(?:s|ed)? name[sd]? term(?:s|ed)? label+(?:s|ed)? says? said answer(?:s|ed)?")
_KIND_OF_WORD = any_word(
    "words? phrases? keywords? strings? values? category categories options? variables? columns? fields? parameters?"
)
_AT_A_COMPUTER = any_word("typed? select click choose enter prints? returns?")
# After these, quotation marks show that a word is mentioned, and cast no doubt on it.
_MENTION = lazy.regex(rf"(?i)\b(?:{_NAMING}|{_KIND_OF_WORD}|{_AT_A_COMPUTER}|as|from|or|to) $")


def _by_section(blocks: Sequence[Block]) -> dict[Section, list[Block]]:
    sections = defaultdict(list)
    for block in blocks:
        sections[block.section].append(block)
    return sections


def uniform_paragraphs(scan: Scan, rule: Rule) -> Iterator[Match]:
    hits = []
    for paragraphs in _by_section(scan.manuscript.body_paragraphs).values():
        lengths = [paragraph.words for paragraph in paragraphs]
        if len(lengths) >= rule.options["min-paragraphs"] and variation(lengths) < rule.options["min-variation"]:
            hits.append(at_start(paragraphs[0]))
    if (hits := scan.standing(rule, hits)) and len(hits) >= rule.options["min-sections"]:
        yield gathered(hits, f"In {len(hits)} sections, the paragraphs are all of about one length")


def heading_echo(scan: Scan, rule: Rule) -> Iterator[Match]:
    for section, paragraphs in _by_section(scan.manuscript.body_paragraphs).items():
        sentences = [sentence for paragraph in paragraphs for sentence in paragraph.sentences]
        # A sentence that leads into a list or a listing ends nothing.
        if section.heading and len(sentences) > 1 and not sentences[-1].text.endswith(":"):
            heading = {stem(word): word for word in LETTERS.findall(section.heading.plain.lower())}
            shared = [heading[word] for word in heading if word in content_words(sentences[-1].text)]
            if len(shared) >= rule.options["min-shared-words"]:
                yield at(sentences[-1], f"{rule.message}: {', '.join(shared)}")


def question_transition(scan: Scan, rule: Rule) -> Iterator[Match]:
    for paragraphs in _by_section(scan.manuscript.body_paragraphs).values():
        for paragraph in paragraphs:
            if paragraph.sentences[0].text.endswith("?") and (paragraph.number == 1 or len(paragraph.sentences) == 1):
                yield at(paragraph.sentences[0])


def passive(scan: Scan, rule: Rule) -> Iterator[Match]:
    sentences = [s for s in scan.manuscript.body_sentences if s.block.section.role != Role.METHODS]
    found: dict[tuple[Block | None, int], Match] = {}
    for hit in scan.standing(rule, scan.matches(rule)):
        found.setdefault((hit.block, hit.block.sentence_around(hit.start)[0] if hit.block else 0), hit)
    hits = [found[s.block, s.start] for s in sentences if (s.block, s.start) in found]
    share = 100 * len(hits) / max(1, len(sentences))
    if hits and len(sentences) >= rule.options["min-sentences"] and share > rule.options["max-percent"]:
        yield gathered(hits, f"{share:.0f}% of sentences are passive; the limit is {rule.options['max-percent']:g}%")


def _over(run: Sequence[Sentence], message: str) -> Match:
    return Match(run[0].block, run[0].start, run[-1].end, message)


def repeated_opener(block: Block, scan: Scan, rule: Rule) -> Iterator[Match]:
    if block not in scan.body_paragraphs:
        return
    for word, group in groupby(block.sentences, opening):
        if word and len(run := list(group)) >= rule.options["min-sentences"]:
            yield _over(run, f'{len(run)} sentences in a row start with "{word}"')


def uniform_run(block: Block, scan: Scan, rule: Rule) -> Iterator[Match]:
    fewest, spread = max(2, math.ceil(rule.options["min-sentences"])), rule.options["within-percent"] / 100
    if block not in scan.body_paragraphs:
        return
    sentences, start = block.sentences, 0
    while start + fewest <= len(sentences):
        lengths = [sentence.words for sentence in sentences[start : start + fewest]]
        low, high, total, end = min(lengths), max(lengths), sum(lengths), start + fewest
        if not _is_even(low, high, total / fewest, spread, rule):
            start += 1
            continue
        while end < len(sentences):
            words = sentences[end].words
            if not _is_even(min(low, words), max(high, words), (total + words) / (end + 1 - start), spread, rule):
                break
            low, high, total, end = min(low, words), max(high, words), total + words, end + 1
        lengths_seen = f"{low} to {high}" if low < high else low
        yield _over(sentences[start:end], f"{end - start} sentences in a row have {lengths_seen} words")
        start = end


def _is_even(low: int, high: int, mean: float, spread: float, rule: Rule) -> bool:
    return mean >= rule.options["min-mean-words"] and max(high - mean, mean - low) <= spread * mean


def repeated_word(scan: Scan, rule: Rule) -> Iterator[Match]:
    headings = content_words(
        " ".join(block.plain for block in scan.manuscript.blocks if block.kind == BlockKind.HEADING)
    )
    for paragraph in scan.manuscript.body_paragraphs:
        if paragraph.words < rule.options["min-paragraph-words"]:
            continue
        uses = defaultdict(list)
        for word in LETTERS.finditer(paragraph.judged):
            # A name or an abbreviation has no other word to give way to.
            if (key := stem(word[0].lower())) and key not in headings and word[0][1:].islower():
                uses[key].append(Match(paragraph, *word.span()))
        repeated = [scan.standing(rule, hits) for hits in uses.values() if len(hits) >= rule.options["min-uses"]]
        if (most := max(repeated, key=len, default=[])) and len(most) >= rule.options["min-uses"]:
            yield gathered(most, f'"{{text}}" comes {len(most)} times in this paragraph')


def repeated_theme(scan: Scan, rule: Rule) -> Iterator[Match]:
    found = [(block, content_words(block.judged)) for block in scan.manuscript.body_paragraphs]
    found = [(block, words) for block, words in found if words and len(words) >= rule.options["min-content-words"]]
    sets, sections = [words for _, words in found], [block.section for block, _ in found]
    for later, earlier, alike in themes.repeats(sets, sections, rule.options["max-similarity"]):
        first = found[earlier][0]
        where = (
            f'paragraph {first.number} of "{first.section.title}"' if first.section.title else "an earlier paragraph"
        )
        hit = at_start(found[later][0], f"This paragraph shares {alike:.0%} of its content words with {where}")
        yield replace(hit, related=(Span(first, *first.sentence_around(0)),))


def narrated_code(scan: Scan, rule: Rule) -> Iterator[Match]:
    blocks = scan.manuscript.blocks
    leads = {block for block, following in pairwise(blocks) if following.language is not None and block.is_prose}
    for hit in scan.matches(rule) if leads else ():
        if hit.block and hit.block in leads and hit.start >= hit.block.sentence_spans[-1][0]:
            yield hit


def meta_reference(scan: Scan, rule: Rule) -> Iterator[Match]:
    closing = {paragraphs[-1] for paragraphs in _by_section(scan.manuscript.body_paragraphs).values()}
    return (hit for hit in scan.matches(rule) if hit.term != "recap" or hit.block in closing)


def formatting(scan: Scan, rule: Rule) -> Iterator[Match]:
    paragraphs = scan.manuscript.body_paragraphs
    quotes = [
        Match(block, *match.span())
        for block in paragraphs
        for match in _SCARE_QUOTES.finditer(block.plain)
        if not _MENTION.search(block.plain, max(0, match.start() - 12), match.start())
    ]
    if (quotes := scan.standing(rule, quotes)) and len(quotes) >= rule.options["min-scare-quotes"]:
        yield gathered(quotes, f"{len(quotes)} words or phrases are held at a distance by quotation marks")
    bold = [hits[0] for block in paragraphs if (hits := scan.standing(rule, mid_sentence_bold(block)))]
    if bold and len(bold) >= rule.options["min-bold-paragraphs"]:
        yield gathered(bold, f"{len(bold)} paragraphs have bold type in mid-sentence")
    headings = [block for block in scan.manuscript.blocks if block.kind == BlockKind.HEADING and block.is_authors]
    emoji = [Match(block, 0, len(block.text)) for block in headings if _EMOJI.search(block.text)]
    if emoji := scan.standing(rule, emoji):
        yield gathered(emoji, "A heading has an emoji" if len(emoji) == 1 else f"{len(emoji)} headings have an emoji")


def no_contractions(scan: Scan, rule: Rule) -> Iterator[Match]:
    body = scan.manuscript.body
    words = sum(block.words for block in body)
    if body and words >= rule.options["min-body-words"] and not any(CONTRACTION.search(b.judged) for b in body):
        spelled_out = scan.standing(rule, scan.matches(rule))
        yield gathered(spelled_out or [at_start(body[0])], f"{words:,} words have no contraction")

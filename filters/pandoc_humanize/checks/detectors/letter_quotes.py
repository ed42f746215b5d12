"""Text that a response letter quotes as the manuscript's, and that the manuscript lacks."""

from collections.abc import Iterator

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Span
from pandoc_humanize.model.letters.quotations import Quotation, Source, quotations_in
from pandoc_humanize.model.letters.turns import Part, Turn
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import split_sentences
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy

_PLACE = r"(?:pages?|pp?\.|lines?|ll?\.?) ?\d[\d,– -]*"
# What the authors leave out of a quotation, or put into it.
_GAP = lazy.regex(
    r"(?i)\. ?\. ?\.|…"
    r"|\w*\[[^\[\]\d]*\]\w*"  # "[sic]", "[T]he"; brackets with figures in them are the manuscript's own
    rf"|[(\[][^()\[\]]{{0,40}}\b{_PLACE}[^()\[\]]{{0,40}}[)\]]|\b(?:{_PLACE}[,;]? ?)+:"
)
_SUPPLEMENT = lazy.regex(r"(?i:supplement|appendix)|\be(?:Methods|Table|Figure)|(?:Table|Figure|Fig\.) S\d")
_CLOSE = 0.75  # the share of words that makes a sentence a slip in copying, and not other text
_FEWEST_WORDS = 6  # to be sure of that
_RELATED = 0.3  # under this share, the nearest sentence is of no help
_LONGEST_SHOWN = 400  # characters


def misquoted(scan: Scan, rule: Rule) -> Iterator[Match]:
    if (paper := scan.manuscript.against) is None:
        return
    from pandoc_humanize.model.letters.passage_search import Passages, tokens_in, words_of

    turns = scan.manuscript.turns
    blocks = [block for part in (paper, *paper.supplements) for block in part.blocks]
    manuscript = Passages(Span(block, *span) for block in blocks for span in block.sentence_spans)
    comments = Passages(Span(turn.block, turn.start, turn.end) for turn in turns if turn.part == Part.COMMENT)
    for quotation in quotations_in(turns):
        if quotation.source == Source.ELSEWHERE or (not paper.supplements and _is_of_supplement(quotation, turns)):
            continue
        has_other_text = False
        for index, piece in enumerate(_pieces(quotation)):
            tokens = tokens_in(*piece)
            is_claimed = quotation.source == Source.MANUSCRIPT and not (quotation.is_open_ended and index)
            if not is_claimed and (len(words_of(tokens)) < _FEWEST_WORDS or comments.holds(tokens)):
                continue
            if manuscript.holds(tokens):
                continue
            nearest = manuscript.nearest(tokens)
            is_close = bool(nearest and nearest.share >= _CLOSE)
            if is_close or (is_claimed and not has_other_text):  # a paragraph that is all missing is said once
                has_other_text = has_other_text or not is_close
                yield Match(*piece, _message(nearest.sentence if nearest and nearest.share >= _RELATED else None))


def _is_of_supplement(quotation: Quotation, turns: list[Turn]) -> bool:
    """Whether the words that hand over to it name a supplement."""
    block, start, _ = quotation.span
    before = " ".join(t.block.plain for t in turns if t.part == Part.REPLY and t.block.index == block.index - 1)
    lead = block.plain[:start] if start > 1 else before
    sentences = list(split_sentences(lead))
    return bool(sentences and _SUPPLEMENT.search(lead, sentences[-1][0]))


def _pieces(quotation: Quotation) -> Iterator[Span]:
    """Each stretch that must stand in the manuscript as it is: a sentence, or what gaps leave of one."""
    block, start, end = quotation.span
    gaps = [offset for gap in _GAP.finditer(block.plain, start, end) for offset in gap.span()]
    edges = [start, *gaps, end]
    for left, right in zip(edges[::2], edges[1::2], strict=True):
        for first, last in split_sentences(block.plain[left:right]):
            yield Span(block, left + first, left + last)


def _message(nearest: Span | None) -> str:
    if nearest is None:
        return "The manuscript has neither these words nor a sentence like them"
    sentence = " ".join(nearest.block.quoted(nearest.start, nearest.end).split())
    shown = sentence if len(sentence) <= _LONGEST_SHOWN else sentence[:_LONGEST_SHOWN] + "..."
    return f'The manuscript does not have these words. Its nearest sentence is "{shown}"'

"""Which numbers of an abstract are the paper's own exact results."""

from pandoc_humanize.checks.detectors.consistency.abstract_numbers import Number
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.words.text import CITATION
from pandoc_humanize.support import lazy

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:[a-z]*(?:ary|ch|il|ust|ber)|[ey])?\b"
_ROUGHLY = r"(?i:about|approximately|around|nearly|almost|roughly|some|over|under|than|up to|at least|above|below)"
_NAME_WITH_HYPHEN = r"(?:[A-Za-z]|[A-Z]\d+)-"
_NO_RESULT_BEFORE = lazy.regex(
    rf"(?:\b{_ROUGHLY} |[<>≤≥~≈∼#§] ?|{_NAME_WITH_HYPHEN}|{_MONTH}\.? |\b(?i:version|figure|fig\.|table|day|week) )$"
)
_NO_RESULT_AFTER = lazy.regex(rf"(?:s|st|nd|rd|th|[A-Z])\b|-and-| {_MONTH}|-?[a-z]+\d| ?[mb]illion")
_PLANNING = lazy.regex(r"\b(?:assum(?:e|ed|ing)|to detect an? |power (?:of|calculation|analysis))")
_REGISTRATION = lazy.regex(
    r"(?i)regist(?:ered|ration|ry)\b.{0,80}\d|clinicaltrials|ISRCTN|\bNCT ?\d|PROSPERO|\bdoi\b|©"
)
_BACKGROUND = lazy.regex(r"(?i)\W*(?:background|introduction|context|importance|rationale|funding|trial reg|why was)")
_OWN_WORK = lazy.regex(r"(?i)\W*(?:(?:materials?|patients|main|principal) (?:and )?)?(?:method|result|finding|design)")


def is_exact(number: Number) -> bool:
    """It is no bound, rough figure, date, assumption or part of a name."""
    if number.is_like_year and number.kind.unit != "count":
        return False
    if _NO_RESULT_BEFORE.search(number.before[-20:]) or _NO_RESULT_AFTER.match(number.after):
        return False
    return not _PLANNING.search(number.before)


def results_among(numbers: list[Number], abstract: list[Block]) -> list[Number]:
    background = _background_blocks(abstract)
    return [n for n in numbers if not n.is_unknown and n.source.block not in background and _is_own_result(n)]


def _is_own_result(number: Number) -> bool:
    if number.step == 1 and number.value < 10 and not number.is_percentage:
        return False  # "one of three groups"
    sentence = number.before + number.digits + number.after
    return CITATION not in sentence and is_exact(number) and not _REGISTRATION.search(sentence)


def _background_blocks(abstract: list[Block]) -> set[Block]:
    """Those under a label such as "Background", which quote other people's figures."""
    found, is_under_label = set(), False
    for block in abstract:
        is_label = block.kind == BlockKind.HEADING
        has_label = is_label or ":" in block.text[:30]
        is_background = has_label and bool(_BACKGROUND.match(block.text))
        if is_label or has_label:
            is_under_label = is_label and is_background
        if (is_background or is_under_label) and not _runs_on(block):
            found.add(block)
    return found


def _runs_on(block: Block) -> bool:
    return any(_OWN_WORK.match(block.text, start) for start, _ in block.sentence_spans)

"""What the words around a P value say of it, and the rules of testing that a paper states."""

import re
from typing import NamedTuple

from pandoc_humanize.checks.detectors.consistency.counts import PEOPLE
from pandoc_humanize.checks.detectors.consistency.stated_p_values import PValue
from pandoc_humanize.checks.detectors.consistency.stated_values import follow_up, lead_up
from pandoc_humanize.model.blocks import Span
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word

USUAL_ALPHA = 0.05
_LARGEST_ALPHA = 0.25

_NAMED_CORRECTION = any_word(r"bonferroni \bholm\b hochberg [sš]id[aá]k tukey dunnett scheff greenhouse huynh")
_ERROR_RATE = any_word(r"false.discovery \bfdr\b \bfwe\b")
_MANY_TESTS = r"multiplicity|multiple (?:comparison|test)|\bcorrected\b|adjusted p\b|genome-wide"
_CORRECTION = any_of(_NAMED_CORRECTION, _ERROR_RATE, _MANY_TESTS)
_OTHER_HYPOTHESIS = r"(?:one|1)[- ](?:sided|tailed)|non-?inferior|equivalence|permutation|interim|stopping"
_CORRECTED = lazy.regex(_CORRECTION)
_SPECIAL_TEST = lazy.regex(f"(?i){_CORRECTION}|{_OTHER_HYPOTHESIS}")
_IS_TAKEN_AS = "consider(?!ing|abl)|regard(?!ing|less)|deem|defined|accept|taken|set (?:at|to)"
_STANDS_FOR = "indicat(?:es?|ing) s|denot"  # "indicates significance", "indicating statistical significance"
_NAME_OF_A_LEVEL = "threshold|cut-?off|criteri|levels? of (?:statistical )?signif|significance level|alpha"
_SETS_A_LEVEL = lazy.regex(rf"(?i)\b(?:{_IS_TAKEN_AS}|{_STANDS_FOR}|{_NAME_OF_A_LEVEL}|if\b)|α")
_LEVEL = lazy.regex(r"(?<![\d.])(?:0?\.\d+|\de-\d+|(?:1|10|20)(?= ?% (?:signif|level)))")

_SIGNIFICANT = lazy.regex(r"(?i)\b(?P<prefix>non-? ?|in)?significan(?:t|tly|ce)\b")
_NEGATION = lazy.regex(r"(?i)\b(?:no|not|none|neither|nor|without|never|fail\w*|lack\w*|absence|cannot)\b|n't")
_PASSES_ON_A_NEGATION = any_word(  # "did not reach statistical significance"
    r"differ reach achieve show change vary find observe detect see identify reveal demonstrate be an? any "
    r"statistical\w*"
)
_DIRECT_NEGATION = lazy.regex(rf"(?i)(?:\b(?:no|not|without)|n't)(?: {_PASSES_ON_A_NEGATION})* $")
_NEARLY = "marginal|borderline|near|almost|approach|trend|tend|close to|short of|miss|barely|weak|toward|edge|verge"
_NO_LONGER = r"lost|loss of (?:\w+ )?signif|disappear|abolish|eliminat|attenuat"
_IN_ANOTHER_SENSE = "clinically|clinical signif|(?:less|more) signif"
_CONCESSION = "although|though|despite"
_HEDGE = lazy.regex(rf"(?i)\b{any_of(_NEARLY, _NO_LONGER, _IN_ANOTHER_SENSE, _CONCESSION)}")
_CONTRAST = "but|whereas|while|whilst|however|yet|unlike|until"
_EXCEPTION = "except|only|apart|other than"
_LIKENESS = "similar|comparable|equal|equivalent|unchanged|same"
_FURTHER_STATEMENT = "which|and (?:the|there|an?|was|were)"
_NEW_CLAUSE = lazy.regex(
    rf"(?i)[;:]|\b{any_of(_CONTRAST, _CONCESSION, _EXCEPTION, _LIKENESS, _FURTHER_STATEMENT)}\b|, (?:with|when)\b"
)
_OPENS_A_CLAUSE = lazy.regex(r"(?i);|\b(?:but|whereas|while|however)\b")
_EARLIER_P = lazy.regex(r"\b[Pp](?:s|.values?)? ?[=<>≤≥]")
# "Significant stenosis" is a finding of some size, and says nothing of a test.
_TESTED = (
    "differen|effect|associat|correlat|interact|increase|decrease|reduction|improvement|change|predictor|relation"
    "|benefit|rise|decline|trend|risk|advantage|factor|impact|influence"
)
_OF_A_TEST = lazy.regex(rf"(?i)\W*$|\W*[(,]| (?:\S+ ){{0,2}}(?:{_TESTED})| (?:for|in|between|at)\b")
_BRACKETED = r"[(\[][^()\[\]]*(?:[)\]]|$)"
_RELATED = "ated|ation"  # the endings of "associated", "correlation" and their like
_WHAT_IS_COMPARED = rf"(?:compared|{_RELATED}|patients|those) with|between .*? and|\d and \d"
_ASIDE = lazy.regex(any_of(_BRACKETED, _WHAT_IS_COMPARED))
_ANOTHER_SUBJECT = lazy.regex(r", \w+ \w+|\band\b")
_WITHOUT_A_TRAIT = lazy.regex(rf"(?i)\b(?:{PEOPLE}|those) without\b")  # it names a group, and denies nothing
_ANOTHER_VALUE = lazy.regex(r"\W*(?:and|vs|versus|to|or)\W+[Pp]?[ =<]*0?\.\d")


class Testing(NamedTuple):
    """How a paper says that it tests."""

    alphas: list[float]
    is_corrected: bool  # somewhere, for many comparisons or the like


class Claim(NamedTuple):
    is_significant: bool
    span: Span


def testing_in(manuscript: Manuscript) -> Testing:
    alphas, is_corrected = [USUAL_ALPHA], False
    for source in manuscript.numeric.values():
        text = source.text.lower()
        if not any(clue in text for clue in ("signific", "alpha", "α", "test", "correct", "adjust")):
            continue
        is_corrected = is_corrected or bool(_CORRECTED.search(text))
        for start, end in source.sentence_spans:
            sentence = source.text[start:end]
            speaks_of_significance = "significan" in sentence.lower() or "α" in sentence or "alpha" in sentence
            if speaks_of_significance and _SETS_A_LEVEL.search(sentence):
                # A strict level in a legend is that of its own marks.
                alphas += [a for a in _levels(sentence) if a > USUAL_ALPHA or source.block.kind == BlockKind.PARAGRAPH]
    return Testing(alphas, is_corrected)


def _levels(sentence: str) -> list[float]:
    found = [
        float(level[0]) / (100 if level[0].isdigit() else 1)
        for level in _LEVEL.finditer(sentence)
        if not re.search(r"\b[Pp] ?= ?$", sentence[max(0, level.start() - 5) : level.start()])
    ]
    # A key to asterisks lists stricter levels beside the usual one.
    smallest = USUAL_ALPHA if USUAL_ALPHA in found or "**" in sentence else 0
    return [level for level in found if smallest < level <= _LARGEST_ALPHA]


def is_special_test(p: PValue) -> bool:
    """Whether its own sentence or heading says that it is not a plain two-sided test against no effect."""
    context = f"{p.qualifier} {lead_up(p.source, p.start)} {follow_up(p.source, p.number.end)}"
    return bool(_SPECIAL_TEST.search(context))


def is_threshold(p: PValue) -> bool:
    """Whether it sets a level of significance, and is no result."""
    return bool(_SETS_A_LEVEL.search(lead_up(p.source, p.start) + follow_up(p.source, p.number.end)))


def claim_about(p: PValue) -> Claim | None:
    """The nearest "significant" or "not significant", if it can only be about this P value."""
    lead = lead_up(p.source, p.start)
    words = list(_SIGNIFICANT.finditer(lead)) if "significan" in lead.lower() else []
    if not words or p.qualifier:
        return None
    word = words[-1]
    before, between = _OPENS_A_CLAUSE.split(lead[: word.start()])[-1], lead[word.end() :]
    before, between = (_WITHOUT_A_TRAIT.sub("patients", words) for words in (before, between))
    if not _reaches(between) or _HEDGE.search(before + word[0]) or _HEDGE.search(between) or is_threshold(p):
        return None
    is_adjective = word[0].lower().endswith("t")
    if is_adjective and not (_OF_A_TEST.match(between) or before.endswith("statistically ")):
        return None
    if _ANOTHER_VALUE.match(follow_up(p.source, p.number.end)):
        return None
    is_denied = bool(word["prefix"] or _DIRECT_NEGATION.search(before))
    is_only_named = word[0].endswith("ce") and "reach" not in before[-25:]
    if not is_denied and (_NEGATION.search(before) or is_only_named):
        return None
    start = p.start - len(lead)
    return Claim(not is_denied, p.source.span(start + word.start(), start + word.end()))


def _reaches(between: str) -> bool:
    """Whether the words between a claim and a P value keep to one result."""
    main = _ASIDE.sub("", between)
    changes_subject = _NEW_CLAUSE.search(main) or _ANOTHER_SUBJECT.search(main[-25:])
    return not (changes_subject or _NEGATION.search(between) or _EARLIER_P.search(between))

"""Decide whether a document passes. Each gate is one function of the measures and the settings."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pandoc_humanize.model.kinds import Role
from pandoc_humanize.settings.config import Config
from pandoc_humanize.support.plurals import counted, listed
from pandoc_humanize.support.statistics import rate
from pandoc_humanize.verdict.measures import Density, Measures, Share

PATTERNS = "patterns"
_ENOUGH_WORDS, _MOST_UNJUDGED = 200, 90  # words, and percent of them
_ROOM = 0.8  # of the limit; a revision shortens the text, which raises the rate of every other habit


class Gate(NamedTuple):
    name: str
    value: float
    limit: float
    passed: bool
    explanation: str = ""  # how far past its limit it is; empty when it is within
    is_advisory: bool = False  # it passes whatever its value


GateFunction = Callable[[Measures, Config], Iterator[Gate]]
GATES: list[GateFunction] = []  # in the order of the reports


def gate(function: GateFunction) -> GateFunction:
    GATES.append(function)
    return function


def evaluate(measures: Measures, config: Config) -> list[Gate]:
    gates = [found for function in GATES for found in function(measures, config)]
    return [found._replace(passed=True) for found in gates] if config.settings.fail_on == "never" else gates


@gate
def errors(measures: Measures, config: Config) -> Iterator[Gate]:
    yield _at_most("errors", measures.errors, 0, "error")


@gate
def warnings(measures: Measures, config: Config) -> Iterator[Gate]:
    if config.settings.fail_on == "warning":
        yield _at_most("warnings", measures.warnings, 0, "warning")


@gate
def density(measures: Measures, config: Config) -> Iterator[Gate]:
    if config.settings.max_density is not None:
        yield _under("density", measures.density, config.settings.max_density, config.settings.min_warnings)


@gate
def patterns(measures: Measures, config: Config) -> Iterator[Gate]:
    value, limit = measures.patterns, config.settings.max_patterns
    if config.settings.patterns == "off":
        return
    is_advisory = config.settings.patterns == "advise"
    if not value or value < limit:
        yield Gate(PATTERNS, value, limit, True, is_advisory=is_advisory)
        return
    cuts = listed([f"{share.called} from {share.hits} to {share.usual}" for share in to_cut(measures.shares, limit)])
    explanation = f"{value:.1f} points; the limit is {limit:g}. To pass, cut {cuts}"
    yield Gate(PATTERNS, value, limit, is_advisory, explanation, is_advisory)


def to_cut(shares: list[Share], limit: float) -> list[Share]:
    """The fewest habits that must come down to the usual for a paper to pass."""
    chosen, left = [], sum(share.points for share in shares)
    for share in shares:
        if left < _ROOM * limit:
            break
        chosen.append(share)
        left -= share.points
    return chosen


@gate
def sections(measures: Measures, config: Config) -> Iterator[Gate]:
    for role, limits in config.settings.sections.items():
        found = measures.by_role[Role(role)]
        if limits.get("max-density") is not None:
            yield _under(f"{role}-density", found, limits["max-density"], limits.get("min-warnings", 1))
        if limits.get("max-words") is not None:
            yield _at_most(f"{role}-words", found.words, limits["max-words"], "word")


@gate
def crowding(measures: Measures, config: Config) -> Iterator[Gate]:
    for rule_id, found in measures.crowding.items():
        options = config.rules[rule_id].options
        if (most := options["max-per-page"]) is not None:
            where = f" within {options['page-words']:g} words"
            yield _at_most(f"{rule_id}-per-page", found.most_per_page, most, "stock word", where)
        if (most := options["max-openers"]) is not None:
            yield _at_most(f"{rule_id}-openers", found.openers, most, "sentence", " opening with a stock transition")


@gate
def score(measures: Measures, config: Config) -> Iterator[Gate]:
    limit = config.settings.max_score
    if limit is None or (value := measures.score.value) is None:
        return
    if value <= limit:
        yield Gate("score", value, limit, True)
    else:
        yield Gate("score", value, limit, False, f"the pattern score is {value}; the limit is {limit:g}")


@gate
def unread(measures: Measures, config: Config) -> Iterator[Gate]:
    if config.settings.fail_on_unread:
        yield _at_most("unread", measures.unread, 0, "unread passage")


@gate
def unjudged(measures: Measures, config: Config) -> Iterator[Gate]:
    """No profile turns this off, since a pass would say nothing. It is listed only when it fails."""
    words = measures.unjudged
    percent = 100 - 100 * words.judged / max(1, words.total)
    if measures.unread and not measures.words and words.total < _ENOUGH_WORDS:  # at most its headings were read
        yield Gate("unjudged", 100, _MOST_UNJUDGED, False, "none of its prose was read. `humanize text` shows why")
    elif words.total >= _ENOUGH_WORDS and percent > _MOST_UNJUDGED:
        causes = [(words.unread, "were not read"), (words.quoted, "are set as quotations or as code")]
        detail = listed([f"{count:,} {cause}" for count, cause in causes if count])
        explanation = f"of {words.total:,} words, {detail}. `humanize text` shows which"
        yield Gate("unjudged", round(percent, 1), _MOST_UNJUDGED, False, explanation)


def _at_most(name: str, value: int, limit: float, noun: str, where: str = "") -> Gate:
    if value <= limit:
        return Gate(name, value, limit, True)
    allowed = f"the limit is {limit:,g}, so {value - limit:,g} too many" if limit else "none is allowed"
    return Gate(name, value, limit, False, f"{counted(value, noun)}{where}; {allowed}")


def _under(name: str, found: Density, limit: float, floor: float) -> Gate:
    count, value = found.warnings, found.value

    def fails(warnings: int) -> bool:
        return warnings >= (max(1, floor) if limit else 1) and rate(warnings, found.words) >= limit

    if not fails(count):
        return Gate(name, value, limit, True)
    excess = next(fixed for fixed in range(1, count + 1) if not fails(count - fixed))
    detail = f"{value:.1f} warnings per 1,000 words; the limit is {limit:g}. Fix {excess} of the {count} to pass"
    return Gate(name, value, limit, False, detail)

"""P values that are not written like the paper's others, or as the journal wants."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from pandoc_humanize.checks.detectors.consistency.p_claims import USUAL_ALPHA, is_threshold
from pandoc_humanize.checks.detectors.consistency.stated_p_values import PValue, all_p_values
from pandoc_humanize.checks.detectors.consistency.stated_values import as_one, lead_up
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Span
from pandoc_humanize.model.kinds import BlockKind, MarkKind
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import NOTE
from pandoc_humanize.settings.rules.rule import Rule

_SPACED, _UNSPACED = "spaces around the sign", "no spaces around the sign"
_NEAR_ALPHA = 0.0051  # to two decimals, such a value would not show which side of 0.05 it is on
_ENOUGH_TO_SHOW_A_HABIT = 3


class _Feature(NamedTuple):
    option: str
    if_true: str
    if_false: str
    read: Callable[[PValue], bool | str | None]  # None: it cannot be told. Words: neither of the two
    is_compared: bool = True  # with the rest of the paper, when the option is not set

    def way(self, value: bool | str) -> str:
        return value if isinstance(value, str) else self.if_true if value else self.if_false


def _is_in_formula(p: PValue, offset: int) -> bool:
    block, start, _ = p.source.span(offset, offset + 1)
    return start in block.atoms


def _is_capital(p: PValue) -> bool | None:
    if not p.letter:
        return None
    is_cell = p.source.block.kind == BlockKind.TABLE_CELL and p.gaps is not None
    opens_a_sentence = not is_cell and not lead_up(p.source, p.start).strip()
    return None if p.letter == "P" and opens_a_sentence else p.letter == "P"


def _is_italic(p: PValue) -> bool | None:
    if not p.letter or _is_in_formula(p, p.start) or p.span.block.kind == BlockKind.HEADING:
        return None
    return any(start <= p.span.start < end for start, end in p.span.block.spans(MarkKind.EMPHASIS))


def _has_leading_zero(p: PValue) -> bool | None:
    digits = p.number.digits
    return digits.startswith("0") if digits.startswith(("0.", ".")) else None


def _has_spaces(p: PValue) -> bool | str | None:
    if p.gaps is None or _is_in_formula(p, p.start + 1 + p.gaps[0]):  # a formula sets its own spaces
        return None
    before, after = p.gaps
    return before if before == after else f"a space only {'before' if before else 'after'} the sign"


def _has_middle_dot(p: PValue) -> bool | None:
    return "·" in p.number.typed if "." in p.number.digits and not _is_in_formula(p, p.number.start) else None


_FEATURES = (
    _Feature("capital", "a capital P", "a small p", _is_capital),
    _Feature("leading-zero", "a leading zero", "no leading zero", _has_leading_zero),
    _Feature("spaces", _SPACED, _UNSPACED, _has_spaces),
    _Feature("italic", "an italic letter", "an upright letter", _is_italic, is_compared=False),
    _Feature("middle-dot", "a raised decimal point", "a decimal point on the line", _has_middle_dot, is_compared=False),
)


class _Fault(NamedTuple):
    p: PValue
    complaint: str
    model: Span | None = None  # one that is written in the usual way


def inconsistencies(scan: Scan, rule: Rule) -> Iterator[Match]:
    """One finding for each kind of fault, at its first place."""
    values = [p for p in all_p_values(scan.manuscript) if 0 < p.value <= 1]
    faults = [fault for feature in _FEATURES for fault in _of_form(values, feature, rule.options[feature.option])]
    faults += [_Fault(p, complaint) for p in values if (complaint := _of_digits(p, rule.options))]
    kinds: dict[str, list[Match]] = defaultdict(list)
    for p, complaint, model in faults:
        kinds[complaint].append(Match(*p.span, f'"{{text}}" {complaint}', related=(model,) if model else ()))
    for matches in kinds.values():
        yield from as_one(scan.standing(rule, matches))


def _of_form(values: list[PValue], feature: _Feature, wanted: bool | str) -> Iterator[_Fault]:
    if not isinstance(wanted, bool) and not feature.is_compared:
        return
    ways = [(p, feature.way(value)) for p in values if (value := feature.read(p)) is not None]
    if isinstance(wanted, bool):
        right = feature.way(wanted)
        yield from (_Fault(p, f"has {way}; the journal's style has {right}") for p, way in ways if way != right)
        return
    for group in _by_sign(ways) if feature.option == "spaces" else [ways]:
        for usual, count in Counter(way for _, way in group).most_common(1):
            model = next(p.span for p, way in group if way == usual)
            others = "another P value has" if count == 1 else f"{count} other P values have"
            yield from (_Fault(p, f"has {way}, but {others} {usual}", model) for p, way in group if way != usual)


def _by_sign(ways: list[tuple[PValue, str]]) -> list[list[tuple[PValue, str]]]:
    """Some journals print "P = 0.03" beside "P<0.001", so each sign may have a habit of its own."""
    groups = [[(p, way) for p, way in ways if (p.sign == "=") == is_equals] for is_equals in (True, False)]
    habits = [Counter(way for _, way in group).most_common(1) for group in groups]
    if all(habit and habit[0][1] >= _ENOUGH_TO_SHOW_A_HABIT for habit in habits) and habits[0][0][0] != habits[1][0][0]:
        return groups
    return [ways]


def _of_digits(p: PValue, options: Mapping[str, Any]) -> str:
    floor, ceiling, exact_from = options["floor"], options["ceiling"], options["exact-from"]
    if "e" in p.number.digits:  # genetics needs such values, and journals allow them
        return ""
    if floor and p.value < floor and p.sign != ">":
        complaint = f"is below the journal's smallest P value; write < {_plain(floor)}"
    elif ceiling and p.value > ceiling and p.sign != "<":
        complaint = f"is above the journal's largest P value; write > {_plain(ceiling)}"
    elif p.sign == "=":
        complaint = _of_precision(p, options)
    elif exact_from and exact_from < p.value < 0.9 and p.letter and not _is_key_to_a_mark(p):
        complaint = f"is a bound; the journal wants exact P values from {_plain(exact_from)} up"
    else:
        complaint = ""
    return "" if complaint and is_threshold(p) else complaint


def _of_precision(p: PValue, options: Mapping[str, Any]) -> str:
    if (figures := options["significant-figures"]) is not None:
        # The floor's last place is the last that the journal prints.
        is_cut_by_floor = options["floor"] and p.number.rounding < options["floor"]
        given = len(p.number.digits.replace(".", "").lstrip("0"))
        is_right = given == figures or (given < figures and is_cut_by_floor) or p.value == 1
        return "" if is_right else f"is not to the journal's {figures:g} significant figures"
    is_small = p.value < 0.01 and options["decimals-below-01"] is not None
    places = options["decimals-below-01" if is_small else "decimals"]
    if places is None or p.number.decimals == places:
        return ""
    would_be_zero = p.number.decimals > places and round(p.value, int(places)) == 0
    shows_its_side = places < p.number.decimals == 3 and abs(p.value - USUAL_ALPHA) < _NEAR_ALPHA
    if would_be_zero or shows_its_side:
        return ""
    return f"is not to the journal's {places:g} decimals" + (" for values below 0.01" if is_small else "")


def _is_key_to_a_mark(p: PValue) -> bool:
    """As in the note "*P < 0.05", or in "all P > 0.05"."""
    lead = lead_up(p.source, p.start).rstrip(" ,:")
    return not lead or lead[-1] in f"*∗†‡§¶#{NOTE}" or lead.lower().endswith("all")


def _plain(number: float) -> str:
    return f"{number:.12f}".rstrip("0")

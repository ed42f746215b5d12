"""A block's text with every number in one spelling, for the rules that do arithmetic.

Simple formulas are written out, so `$p < 0.05$` reads `p < 0.05`. Numbers are in digits, with `.` for decimals,
`-` for a minus sign, `e-8` for a power of ten and nothing between thousands. Inline code stays a placeholder.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.numbers.quantities import ON_THE_LINE, SUPERSCRIPT, respellings
from pandoc_humanize.model.words.text import MATH, NOTE, OTHER, splice
from pandoc_humanize.support import lazy

_Edits = list[tuple[int, int, str]]

_SYMBOLS = {
    "%": "%", "percent": "%", "pm": "±", "plus.minus": "±", "le": "≤", "leq": "≤", "leqslant": "≤", "ge": "≥",
    "geq": "≥", "geqslant": "≥", "lt": "<", "textless": "<", "gt": ">", "textgreater": ">", "ll": "<", "times": "×",
    "cdot": "·", "approx": "≈", "sim": "~", "chi": "χ", "alpha": "α", "beta": "β", "rho": "ρ", "kappa": "κ", "eta": "η",
    "mu": "µ", "Delta": "Δ", ",": " ", ";": " ", " ": " ", ":": " ", "quad": " ",
    **dict.fromkeys("! left right text textrm textit textbf mathrm mathit mathbf operatorname rm mbox".split(), ""),
}  # fmt: skip
_COMMAND = lazy.regex(r"\\([A-Za-z]+|.)|\b(chi|times|alpha|beta|plus\.minus|approx)\b")  # Typst has no backslash
_SI = lazy.regex(r"\\(?:SI|qty|num)(range)?(?:\[[^\]]*\])?\{([^{}]*)\}(?(1)\{([^{}]*)\})(?:\{([^{}]*)\})?")
_LONGEST_FORMULA = 120
_POWER_OF_TEN = lazy.regex(rf"(?:(?<=\d) ?[×x·*] ?|(?<![\w.]))10(?:\^(\()?([-−–+]?\d+)(?(1)\))|({SUPERSCRIPT}))")
_RAISED_TEN = lazy.regex("10[\\^⁻⁺⁰¹²³⁴-⁹]")
# Each starts at its mark and looks back, since `re` finds a fixed first character quickly.
_DECIMAL_COMMA = lazy.regex(r",(?:(?<=0,)(?<![\d,.]0,)\d+(?![,.]?\d)|(?<=\d,)\d{1,2} ?%)")
_DECIMAL_POINT = lazy.regex(r"[.·](?:(?<=0.)(?<![\d,.]0.)\d|(?<=\d.)\d{1,2} ?%)")


class _Rewriting:
    """A text after some edits, and the way back to the offsets before them."""

    def __init__(self, text: str, edits: _Edits) -> None:
        self._edits: list[tuple[int, int, int]] = []  # the new end, then the old start and end
        self._starts: list[int] = []
        done, length = 0, 0
        for start, end, replacement in edits:
            self._starts.append(length + start - done)
            length = self._starts[-1] + len(replacement)
            self._edits.append((length, start, end))
            done = end
        self.text = splice(text, edits)

    def before(self, offset: int) -> tuple[int, int]:
        """The span that one character came from."""
        index = bisect_right(self._starts, offset) - 1
        new_end, start, end = self._edits[index] if index >= 0 else (0, 0, 0)
        return (start, end) if offset < new_end else (end + offset - new_end, end + offset - new_end + 1)

    def after(self, offset: int) -> int:
        index = bisect_right(self._edits, offset, key=lambda edit: edit[2]) - 1
        new_end, _, end = self._edits[index] if index >= 0 else (0, 0, 0)
        return new_end + offset - end


class NumericText:
    def __init__(self, block: Block, has_decimal_commas: bool = False) -> None:
        self.block = block
        self._steps: list[_Rewriting] = []
        self.text = block.plain
        if block.atoms:
            self._rewrite(list(_written_out(block)))
        if "10" in self.text and _RAISED_TEN.search(self.text):
            self._rewrite(list(_powers(self.text)))
        self._rewrite(respellings(self.text, has_decimal_commas))
        self.text = self.text.replace("−", "-")

    def _rewrite(self, edits: _Edits) -> None:
        if edits:
            self._steps.append(_Rewriting(self.text, edits))
            self.text = self._steps[-1].text

    def span(self, start: int, end: int) -> Span:
        """Where some of this text is in the block."""
        for step in reversed(self._steps):
            start, end = step.before(start)[0], step.before(end - 1)[1]
        return Span(self.block, start, end)

    def typed(self, start: int, end: int) -> str:
        """Some of this text as the author wrote it."""
        return self.block.quoted(*self.span(start, end)[1:])

    @cached_property
    def sentence_spans(self) -> list[tuple[int, int]]:
        spans = self.block.sentence_spans
        for step in self._steps:
            spans = [(step.after(start), step.after(end)) for start, end in spans]
        return spans

    def sentence_around(self, offset: int) -> tuple[int, int]:
        spans = self.sentence_spans
        return spans[max(0, bisect_right(spans, (offset, len(self.text))) - 1)] if spans else (0, len(self.text))


def numeric_texts(blocks: list[Block]) -> dict[Block, NumericText]:
    whole = "\n".join(block.plain for block in blocks)
    commas = len(_DECIMAL_COMMA.findall(whole))
    has_decimal_commas = commas > 0 and commas > len(_DECIMAL_POINT.findall(whole))
    return {block: NumericText(block, has_decimal_commas) for block in blocks}


def _written_out(block: Block) -> Iterator[tuple[int, int, str]]:
    for at, atom in sorted(block.atoms.items()):
        if atom.is_display or len(atom.shown) > _LONGEST_FORMULA:
            continue
        mark = block.plain[at : at + 1]
        if mark == NOTE:
            if _can_be_raised(block.plain[max(0, at - 3) : at]) and re.fullmatch(r"\^[-−–]?\d{1,3}\^", atom.shown):
                yield at, at + 1, atom.shown[:-1]
        elif (mark == MATH or (mark == OTHER and _SI.match(atom.shown))) and (text := _as_text(atom.shown)):
            yield at, at + 1, text


def _can_be_raised(before: str) -> bool:
    """After anything else, a superscript is a footnote mark."""
    return bool(re.search(r"(?:(?<![\d.])10|[χXRrIη])$", before))


def _as_text(formula: str) -> str:
    """Empty unless every command in it is known."""
    text = _SI.sub(_with_unit, formula.replace("~", " "))
    text = _COMMAND.sub(lambda command: _SYMBOLS.get(command[1] or command[2], "\\"), text)
    return "" if "\\" in text else " ".join(re.sub('[${}"]', "", text).split())


def _with_unit(command: re.Match[str]) -> str:
    _, number, upper, unit = command.groups("")
    unit = "%" if unit in (r"\percent", r"\%") else " " + unit.replace("\\", "") if unit else ""
    return f"{number}{unit} to {upper}{unit}" if upper else number + unit


def _powers(text: str) -> Iterator[tuple[int, int, str]]:
    for match in _POWER_OF_TEN.finditer(text):
        exponent = (match[2] or match[3]).translate(ON_THE_LINE).replace("–", "-")
        yield *match.span(), f"{'1' if match[0].startswith('10') else ''}e{exponent}"

"""A rule, as one YAML file describes it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pandoc_humanize.model.kinds import DocumentKind, Level, Role
from pandoc_humanize.settings.rules.patterns import Pattern

LIMITS = {
    "max-rate": "Findings appear above this many per 1,000 prose words.",
    "max-count": "Findings appear above this many in all.",
    "max-per-section": "Findings appear above this many in one section.",
    "min-count": "Fewer hits than this are never over a limit.",
    "min-words": "A shorter text is never over a limit.",
}


class Swap(NamedTuple):
    """What `fix --unsafe` puts for a hit, where `when` covers it. The first swap that fits is made."""

    to: str
    when: Pattern | None = None
    unless: tuple[Pattern, ...] = ()


@dataclass(frozen=True, eq=False, repr=False)
class Term:
    """One thing that a rule looks for."""

    name: str
    pattern: Pattern
    exceptions: tuple[Pattern, ...] = ()
    suggestion: str | None = None
    message: str = ""
    level: Level | None = None
    scope: str = ""
    skip: tuple[str, ...] = ()
    swaps: tuple[Swap, ...] = ()
    languages: tuple[str, ...] = ()


class Option(NamedTuple):
    default: Any
    meaning: str


class Example(NamedTuple):
    text: str
    repeat: int = 1
    pad: int = 0  # words of plain prose to put after it
    settings: Any = None


class Examples(NamedTuple):
    flagged: tuple[Example, ...] = ()
    passed: tuple[Example, ...] = ()
    before: str = ""
    after: str = ""


@dataclass(frozen=True, eq=False, repr=False)
class Rule:
    """No eq or repr is made for it: each would add a millisecond to every start."""

    id: str
    kind: str
    summary: str
    message: str
    advice: str = ""
    reason: str = ""
    innocent: str = ""
    pattern: int | None = None
    level: Level = Level.WARNING
    levels: dict[str, Level] = field(default_factory=dict)  # by term
    sections: tuple[Role, ...] = ()  # empty: everywhere
    applies_to: tuple[DocumentKind, ...] = ()  # empty: every kind of document
    scope: str = "prose"
    skip: tuple[str, ...] = ()
    terms: tuple[Term, ...] = ()
    exceptions: tuple[Pattern, ...] = ()
    is_rate: bool = False
    is_fix: bool = False
    family: str = ""  # the folder of a shipped rule
    is_opt_in: bool = False  # only its own id turns it on, never a wildcard
    gathers: bool = False  # its hits make one finding
    shares: str = ""  # the rule whose hits are its own
    languages: tuple[str, ...] = ()  # of the listings that it reads; empty: any
    declared: dict[str, Option] = field(default_factory=dict)
    options: dict[str, Any] = field(default_factory=dict)  # limits, and the values of declared options
    path: Path | None = None

    @property
    def code(self) -> str:
        return f"P{self.pattern:02}" if self.pattern else ""

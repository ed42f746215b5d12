"""A rule, as one YAML file describes it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pandoc_humanize.model.kinds import DocumentKind, Level, Role
from pandoc_humanize.settings.rules.patterns import Pattern
from pandoc_humanize.support.named import Named

LIMITS = {
    "max-rate": "Findings appear above this many per 1,000 prose words.",
    "max-count": "Findings appear above this many in all.",
    "max-per-section": "Findings appear above this many in one section.",
    "min-count": "Fewer hits than this are never over a limit.",
    "min-words": "A shorter text is never over a limit.",
}


class RuleKind(Named):
    """How a rule finds things."""

    PHRASE = "phrase"
    REGEX = "regex"
    DENSITY = "density"  # phrases, with a limit
    DETECTOR = "detector"  # a Python function
    JUDGED = "judged"  # only a reader can


class Topic(Named):
    """What a rule is about. It orders lists and divides the manual, and has no effect on a check."""

    WORDING = "wording"
    CONSTRUCTION = "construction"
    CONSISTENCY = "consistency"
    STRUCTURE = "structure"
    CODE = "code"
    AUDIENCE = "audience"
    MODE = "mode"
    IMPRESSION = "impression"
    REVIEW = "review"
    COMPARISON = "comparison"
    VOICE = "voice"
    SUBMISSION = "submission"


class Runner(Named):
    """The command that runs a rule."""

    CHECK = "check"  # and the filter, `fix`, `submit` and the editor
    REVIEW = "review"
    COMPARE = "compare"
    SUBMIT = "submit"  # on the files that it has made
    VOICE = "voice"

    @property
    def gives_findings(self) -> bool:
        """Whether its rules appear in a check's report. Wildcards and `select` speak of these."""
        return self in (Runner.CHECK, Runner.REVIEW, Runner.SUBMIT)


class Needs(Named):
    """What a rule must see."""

    BLOCK = "block"  # its detector is called as f(block, scan, rule), for each block
    DOCUMENT = "document"  # it is called once, as f(scan, rule)
    RUN = "run"  # the same, after every other rule; nothing suppresses it


class Fix(Named):
    """How a rule's findings are fixed."""

    EDIT = "edit"
    MOVE = "move"  # a statement goes elsewhere
    QUOTES = "quotes"  # an edit in the source; in the AST, a pass over every mark, with no findings


class Total(Named):
    """What a rule's findings may count toward."""

    DENSITY = "density"
    PATTERNS = "patterns"
    STRUCTURE_SCORE = "structure-score"
    CONSISTENCY = "consistency"  # no style gate; only `fail-on` and errors stop a build
    SUBMISSION = "submission"  # no style gate either
    COMPARISON = "comparison"  # the verdict of `compare`


class Scope(Named):
    """The text in which terms are looked for."""

    PROSE = "prose"
    AUTHORS = "authors"  # with headings
    ALL = "all"  # with references and addresses too
    CODE = "code"


class Swap(NamedTuple):
    """Words to put for a hit, where `when` covers it and no `unless` touches it. The first that fits is taken."""

    to: str
    when: Pattern | None = None
    unless: tuple[Pattern, ...] = ()


class Term(NamedTuple):
    """One thing that a rule looks for."""

    name: str
    pattern: Pattern
    exceptions: tuple[Pattern, ...] = ()
    suggestions: tuple[Swap, ...] = ()
    message: str = ""
    level: Level | None = None
    scope: Scope | None = None
    skip: tuple[str, ...] = ()
    swaps: tuple[Swap, ...] = ()  # for `fix --unsafe`
    languages: tuple[str, ...] = ()
    is_added: bool = False  # by the `add` option

    @property
    def plain_suggestion(self) -> str | None:
        """For code and addresses, which have no grammar."""
        return self.suggestions[0].to if self.suggestions else None


class Option(NamedTuple):
    default: Any
    meaning: str


class Example(NamedTuple):
    text: str
    repeat: int = 1
    pad: int = 0  # words of plain prose to put after it
    settings: Any = None
    spans: tuple[tuple[int, int], ...] = ()  # of the words that are flagged
    rewrite: str = ""  # for a rule that compares two versions
    against: str = ""  # the manuscript that a letter speaks of


class CounterMove(NamedTuple):
    """One way out of a habit."""

    name: str
    meaning: str
    example: str


class Examples(NamedTuple):
    flagged: tuple[Example, ...] = ()
    passed: tuple[Example, ...] = ()
    before: str = ""
    after: str = ""


class Rule(NamedTuple):
    id: str
    kind: RuleKind
    summary: str
    message: str
    called: str = ""  # its hits, in the plural
    advice: str = ""
    reason: str = ""
    innocent: str = ""
    counter_moves: tuple[CounterMove, ...] = ()
    pattern: int | None = None
    topic: Topic = Topic.WORDING
    rank: int | None = None  # its place among its topic's rules, where it has no pattern number
    run_by: Runner = Runner.CHECK
    detector: str = ""  # module.function
    needs: Needs = Needs.BLOCK
    fix: Fix | None = None
    fix_first: bool = False  # where its edits collide with another rule's
    counts_toward: tuple[Total, ...] = (Total.DENSITY,)
    level: Level = Level.WARNING
    levels: Mapping[str, Level] = {}  # by term
    sections: tuple[Role, ...] = ()  # empty: everywhere
    applies_to: tuple[DocumentKind, ...] = ()  # empty: every kind of document
    english_only: bool = False  # it puts English words in, or judges words by an English list
    scope: Scope = Scope.PROSE
    skip: tuple[str, ...] = ()
    terms: tuple[Term, ...] = ()
    exceptions: tuple[Pattern, ...] = ()
    is_rate: bool = False
    opt_in: bool = False  # only its own id turns it on, never a wildcard
    announced: bool = False  # its notes are shown without `--notes`
    apart: bool = False  # it is not about the words that it marks, so another rule's note on them does not hide it
    gather: bool = False  # its hits make one finding
    shares: str = ""  # the rule whose hits are its own
    languages: tuple[str, ...] = ()  # of the listings that it reads; empty: any
    declared: Mapping[str, Option] = {}
    options: Mapping[str, Any] = {}  # limits, and the values of declared options
    path: Path | None = None

    @property
    def code(self) -> str:
        return f"P{self.pattern:02}" if self.pattern else ""

    @property
    def has_weight(self) -> bool:
        """A rule that counts toward nothing is always a note."""
        return bool(self.counts_toward)

    @property
    def is_about_style(self) -> bool:
        return Total.CONSISTENCY not in self.counts_toward and Total.SUBMISSION not in self.counts_toward

    @property
    def has_swaps(self) -> bool:
        return any(term.swaps for term in self.terms)

    def runs_on(self, kind: DocumentKind) -> bool:
        return not self.applies_to or kind in self.applies_to

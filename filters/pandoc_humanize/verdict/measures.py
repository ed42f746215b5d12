"""All that is measured of a document. Gates and reports read these, and count nothing themselves."""

import math
from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from pandoc_humanize.checks.allowances import allowances
from pandoc_humanize.checks.engine import Engine, Survey
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, Level, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import count_words
from pandoc_humanize.settings.config import Config
from pandoc_humanize.settings.rules.catalogue import load_catalogue
from pandoc_humanize.settings.rules.rule import Rule, Runner, Total
from pandoc_humanize.support.statistics import densest, rate
from pandoc_humanize.verdict import reference
from pandoc_humanize.verdict.unjudged import Unjudged, unjudged

if TYPE_CHECKING:
    from pandoc_humanize.verdict.score.scoring import Score


class Density(NamedTuple):
    warnings: int
    words: int

    @property
    def value(self) -> float:
        return round(rate(self.warnings, self.words), 2)


class Crowding(NamedTuple):
    """How one rule's hits gather."""

    most_per_page: int
    openers: int  # sentences that open with one


class Share(NamedTuple):
    """One rule's part in the pattern gate."""

    rule: str
    called: str
    hits: int
    usual: int  # most published papers of this length have no more
    points: float


class _Scoring:
    """The pattern score. Most builds never show it, so the filter works it out only when it is asked for."""

    def __init__(self, engine: Engine, can_wait: bool) -> None:
        self._engine = engine
        if not can_wait or engine.config.settings.score:  # a fault in those settings is said at once
            _ = self.score

    @cached_property
    def score(self) -> "Score":
        from pandoc_humanize.verdict.score.scoring import Scorer

        score = Scorer(self._engine).score()
        del self._engine  # so that the manuscript can be freed
        return score


class Measures(NamedTuple):
    words: int
    errors: int
    warnings: int
    unread: int  # passages
    unjudged: Unjudged
    density: Density
    density_percentile: int | None
    shares: list[Share]  # the largest first
    by_role: dict[Role, Density]
    crowding: dict[str, Crowding]  # for the rules that have a `page-words` option
    sentences: int  # in body paragraphs, as the next two are
    mean_sentence_words: float | None
    long_sentences: int
    counts: dict[str, int]  # each rule's hits, those under a limit too
    scoring: _Scoring
    structure_score: float | None

    @property
    def score(self) -> "Score":
        return self.scoring.score

    @property
    def patterns(self) -> float:
        # Rounded down, so that a paper that passes never shows the limit itself.
        return math.floor(round(10 * sum(share.points for share in self.shares), 6)) / 10

    @property
    def rates(self) -> dict[str, float]:
        return {rule: round(rate(count, self.words), 2) for rule, count in self.counts.items()}

    @property
    def percentiles(self) -> dict[str, int]:
        return reference.percentiles(self.counts, self.words)


def dense_warnings(standing: list[Match], config: Config) -> list[Match]:
    """The warnings that count toward a density. Those in tables and code do not, since their words are not counted."""
    return [
        match
        for match in standing
        if match.level == Level.WARNING
        and Total.DENSITY in config.known[match.rule].counts_toward
        and not (match.block and match.block.kind in (BlockKind.TABLE_CELL, BlockKind.CODE))
    ]


def measure(engine: Engine, survey: Survey, new: list[Match], standing: list[Match], is_filter: bool) -> Measures:
    """`new` are the matches that no baseline knows, and `standing` those of them that no other hides."""
    manuscript, config = engine.manuscript, engine.config
    warnings = dense_warnings(standing, config)
    density = Density(len(warnings), manuscript.words)
    is_default = config.settings.profile == "default"
    lengths = [sentence.words for sentence in manuscript.body_sentences]
    long_words = _long_words(config)
    rules = config.run_by(Runner.CHECK)
    counts = {rule.id: 0 for rule in rules if rule.is_rate and not rule.apart} | survey.totals
    return Measures(
        words=manuscript.words,
        errors=sum(match.level == Level.ERROR for match in standing),
        warnings=sum(match.level == Level.WARNING for match in standing),
        unread=len(manuscript.unread),
        unjudged=unjudged(manuscript),
        density=density,
        density_percentile=reference.density_percentile(density.value, manuscript.words) if is_default else None,
        shares=_shares(new, manuscript.words, config),
        by_role=_by_role(manuscript, warnings, config),
        crowding={rule.id: _crowding(rule, manuscript, new) for rule in rules if "page-words" in rule.options},
        sentences=len(lengths),
        mean_sentence_words=round(sum(lengths) / len(lengths), 1) if lengths else None,
        long_sentences=sum(length > long_words for length in lengths),
        counts=dict(sorted(counts.items())),
        scoring=_Scoring(engine, can_wait=is_filter),
        structure_score=_structure_score(manuscript, survey, rules),
    )


def _long_words(config: Config) -> float:
    """The shipped rule's figure stands where a user's rule has taken that one's place."""
    options = {**load_catalogue().rules["sentence-overlong"].options, **config.known["sentence-overlong"].options}
    return float(options["long-words"])


def _shares(matches: list[Match], words: int, config: Config) -> list[Share]:
    shares = []
    for rule_id, hits in Counter(match.rule for match in matches if match.in_patterns).items():
        allowance = allowances()[rule_id]
        if points := round(allowance.points(hits, words), 2):
            shares.append(Share(rule_id, config.known[rule_id].called, hits, int(allowance.usual(words)), points))
    return sorted(shares, key=lambda share: (-share.points, -share.hits, share.rule))


def _by_role(manuscript: Manuscript, warnings: list[Match], config: Config) -> dict[Role, Density]:
    counts = Counter(match.block.section.role for match in warnings if match.block)
    words: Counter[Role] = Counter()
    for section in manuscript.sections:
        words[section.role] += section.words
    found = {role: Density(counts[role], words[role]) for role in Role}
    if config.settings.sections.get(Role.ABSTRACT, {}).get("max-words") is not None:
        found[Role.ABSTRACT] = _abstract_alone(manuscript, warnings)
    return found


def _abstract_alone(manuscript: Manuscript, warnings: list[Match]) -> Density:
    """Key points share the abstract's role, but a limit on its length does not cover them."""
    from pandoc_humanize.model.structure.summaries import find_summaries

    spans = [piece.whole for piece in find_summaries(manuscript.blocks).abstract if piece.block.is_prose]
    count = sum(any(m.block is block and start <= m.start < end for block, start, end in spans) for m in warnings)
    return Density(count, sum(count_words(block.plain[start:end]) for block, start, end in spans))


def _structure_score(manuscript: Manuscript, survey: Survey, rules: list[Rule]) -> float | None:
    costs = {
        rule.id: rule.options["cost"]
        for rule in rules
        if Total.STRUCTURE_SCORE in rule.counts_toward and rule.runs_on(manuscript.kind)
    }
    if not (costs and manuscript.words):
        return None
    return max(0, 100 - sum(costs.get(match.rule, 0) for match in survey.matches))


def _crowding(rule: Rule, manuscript: Manuscript, matches: list[Match]) -> Crowding:
    hits = [(match.block, match) for match in matches if match.rule == rule.id and match.block and match.block.is_prose]
    openers = sum(
        hit.term in rule.options["openers"] and block.sentence_around(hit.start)[0] == hit.start for block, hit in hits
    )
    offsets = word_offsets(manuscript, [(block, hit.start) for block, hit in hits])
    return Crowding(len(densest(offsets, rule.options["page-words"])), openers)


def word_offsets(manuscript: Manuscript, places: list[tuple[Block, int]]) -> list[int]:
    """How many words of prose come before each place. The places are in reading order."""
    reached, total = {}, 0  # for each block: an offset in it, and the words before that
    for block in manuscript.blocks:
        reached[block] = 0, total
        total += block.words if block.is_prose else 0
    offsets = []
    for block, start in places:
        done, words = reached[block]
        offsets.append(words + count_words(block.plain[done:start]))
        reached[block] = start, offsets[-1]
    return offsets

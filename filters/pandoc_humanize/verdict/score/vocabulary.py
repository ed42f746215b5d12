"""Find the score's stock words, with the matchers and exceptions of the rules that already know them."""

from collections.abc import Iterator, Mapping

from pandoc_humanize.checks.engine import Engine
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.rules.patterns import literal_to_regex, prefiltered
from pandoc_humanize.settings.rules.rule import Rule, RuleKind, Term
from pandoc_humanize.settings.rules.rule_file import parse_term

_OWNERS = ("ai-vocabulary", "filler", "promotional-language")
_TIERS = ("high", "transitions", "medium")  # in the order in which they claim a word


def stock_words(engine: Engine, words: Mapping[str, list[str]], spelled: list[object]) -> Iterator[tuple[str, Match]]:
    """Each stock word in the prose, with its tier."""
    owners = [engine.config.known[rule_id] for rule_id in _OWNERS]
    names = {name: [term.name for term in rule.terms] for rule in owners for name in (rule.id, rule.code.lower())}
    tiers: dict[str, str] = {}
    for tier in _TIERS:
        for entry in map(str.lower, words[tier]):
            for name in names.get(entry, [entry]):
                tiers.setdefault(name, tier)
    owned = {name for listed in names.values() for name in listed}
    special = {term.name: term for term in (parse_term(raw, RuleKind.PHRASE) for raw in spelled)}
    terms = tuple(special.get(name) or _term(name) for name in tiers if name not in owned)
    others = Rule("pattern-score", RuleKind.PHRASE, "", "", terms=terms, skip=("name",))
    for rule in (*owners, others):
        for hit in engine.hits(rule):
            if hit.term in tiers and hit.block and hit.block.is_prose:
                yield tiers[hit.term], hit


def _term(word: str) -> Term:
    """A single word is found in all its forms."""
    if word.isalpha() and not word.endswith(("ly", "less")):
        return parse_term(f"{{{word}}}", RuleKind.PHRASE)
    return Term(word, prefiltered(literal_to_regex(word)))

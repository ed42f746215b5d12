"""All the rules there are, and the names that select them."""

import math
import re
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.settings.rules.patterns import Pattern, prefiltered
from pandoc_humanize.settings.rules.rule import Rule, Topic
from pandoc_humanize.settings.rules.rule_file import load_own, load_shipped, patterns_of
from pandoc_humanize.support.errors import HumanizeError, unknown
from pandoc_humanize.support.files import read_bytes
from pandoc_humanize.support.resources import RULES, word_lists


class Catalogue(NamedTuple):
    rules: Mapping[str, Rule]
    replaced: frozenset[str] = frozenset()  # the ids of shipped rules whose places a user's rules have taken

    def expand(self, selectors: Iterable[str]) -> list[str]:
        """Rule ids for ids, pattern numbers (`P10`, `P01-P08`) and wildcards."""
        return list(dict.fromkeys(rule_id for selector in selectors for rule_id in self._expand(selector)))

    def matching(self, selector: str) -> list[Rule]:
        name = selector.lower()
        if name in self.rules:
            return [self.rules[name]]
        if numbers := re.fullmatch(r"p(\d{1,3})(?:[-–]p?(\d{1,3}))?", name):
            wanted = range(int(numbers[1]), int(numbers[2] or numbers[1]) + 1)
            return [rule for rule in self.rules.values() if rule.pattern and rule.pattern in wanted]
        found = [rule for rule in self.rules.values() if fnmatchcase(rule.id, name)]
        # Whoever turns off every style rule does not mean that `compare` should let a changed number pass.
        return [rule for rule in found if rule.run_by.gives_findings] or found

    def _expand(self, selector: str) -> list[str]:
        if not (found := self.matching(selector)):
            raise unknown("rule", selector, [*self.rules, *(rule.code for rule in self.rules.values() if rule.code)])
        return [rule.id for rule in found]


@cache
def _shipped() -> dict[str, Rule]:
    topics = list(Topic)
    rules = [load_shipped(path) for path in (RULES / "checks").rglob("*.yaml")]
    rules.sort(key=lambda rule: (topics.index(rule.topic), rule.pattern or rule.rank or math.inf, rule.id))
    return {rule.id: rule for rule in rules}


@cache
def trade_terms() -> tuple[Pattern, ...]:
    """Terms of a field, which no rule on wording flags."""
    return tuple(map(prefiltered, word_lists("trade-terms")["terms"]))


def shipped_patterns() -> list[Pattern]:
    return [*trade_terms(), *(found for rule in _shipped().values() for found in patterns_of(rule))]


def load_catalogue(rule_paths: tuple[str, ...] = ()) -> Catalogue:
    files = dict.fromkeys(file for name in rule_paths for file in _rule_files(Path(name)))
    return _with_own_rules(tuple((file, read_bytes(file)) for file in files))


@cache
def _with_own_rules(files: tuple[tuple[Path, bytes], ...]) -> Catalogue:
    """The contents are part of the key, since a rule may be edited while the editor's server runs."""
    shipped = _shipped()
    own: dict[str, Rule] = {}
    for path, _ in files:
        rule = load_own(path)
        if rule.id in own:
            raise HumanizeError(f"{path}: there is already a rule {rule.id!r}, in {own[rule.id].path}")
        if rule.id in shipped:  # so that `P07` and its kin still name a rule
            rule = rule._replace(pattern=shipped[rule.id].pattern)
        own[rule.id] = rule
    return Catalogue(shipped | own, frozenset(shipped.keys() & own.keys()))


def _rule_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(p for p in path.iterdir() if p.suffix.lower() in (".yaml", ".yml") and not p.name.startswith("."))
    if not files:
        raise HumanizeError(f"{path}: this folder is in rule-paths but holds no .yaml file")
    return files

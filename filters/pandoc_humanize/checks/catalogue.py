"""All the rules there are, and the names that select them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from pandoc_humanize.checks.rule import Rule
from pandoc_humanize.checks.rule_file import load_rule
from pandoc_humanize.errors import HumanizeError, unknown
from pandoc_humanize.resources import RULES


@dataclass(frozen=True)
class Catalogue:
    rules: dict[str, Rule]

    def expand(self, selectors: Iterable[str]) -> list[str]:
        """Rule ids for ids, pattern numbers (`P10`, `P01-P08`) and wildcards."""
        return list(dict.fromkeys(rule_id for selector in selectors for rule_id in self._expand(selector)))

    def _expand(self, selector: str) -> list[str]:
        name = selector.lower()
        if name in self.rules:
            return [name]
        if numbers := re.fullmatch(r"p(\d{1,3})(?:[-–]p?(\d{1,3}))?", name):
            wanted = range(int(numbers[1]), int(numbers[2] or numbers[1]) + 1)
            ids = [rule.id for rule in self.rules.values() if rule.pattern in wanted]
        else:
            ids = [rule_id for rule_id in self.rules if fnmatchcase(rule_id, name)]
        if not ids:
            raise unknown("rule", selector, [*self.rules, *(rule.code for rule in self.rules.values() if rule.code)])
        return ids


@cache
def load_catalogue(rule_paths: tuple[str, ...] = ()) -> Catalogue:
    if not rule_paths:
        shipped = [load_rule(path, is_shipped=True) for path in (RULES / "checks").glob("*.yaml")]
        return Catalogue({rule.id: rule for rule in sorted(shipped, key=lambda rule: (rule.pattern or 99, rule.id))})
    rules = dict(load_catalogue().rules)
    for path in dict.fromkeys(file for name in rule_paths for file in _rule_files(Path(name))):
        rule = load_rule(path, is_shipped=False)
        if rule.id in rules:
            raise HumanizeError(f"{path}: there is already a rule {rule.id!r}; change that one under `rules:`")
        rules[rule.id] = rule
    return Catalogue(rules)


def _rule_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(p for p in path.iterdir() if p.suffix.lower() in (".yaml", ".yml") and not p.name.startswith("."))
    if not files:
        raise HumanizeError(f"{path}: this folder is in rule-paths but holds no .yaml file")
    return files

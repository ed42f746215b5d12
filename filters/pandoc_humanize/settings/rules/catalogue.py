"""All the rules there are, and the names that select them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.settings.rules.rule_file import load_rule
from pandoc_humanize.support.errors import HumanizeError, unknown
from pandoc_humanize.support.resources import RULES

# Each is a folder in rules/checks/. Nothing detects the rules of the last: only a reader reports them.
FAMILIES = ("structure", "code", "audience", "mode", "impression", "review")


class _Rules(Mapping[str, Rule]):
    """A family's rule is read when it is first wanted, since most runs want few of them."""

    def __init__(self, entries: dict[str, Rule | Path]) -> None:
        self.entries = entries

    def __getitem__(self, rule_id: str) -> Rule:
        if isinstance(entry := self.entries[rule_id], Path):
            entry = self.entries[rule_id] = load_rule(entry, is_shipped=True, family=entry.parent.name)
        return entry

    def __contains__(self, rule_id: object) -> bool:
        return rule_id in self.entries

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)


@dataclass(frozen=True, eq=False, repr=False)
class Catalogue:
    rules: _Rules

    def family(self, rule_id: str) -> str:
        entry = self.rules.entries[rule_id]
        return entry.parent.name if isinstance(entry, Path) else entry.family

    def expand(self, selectors: Iterable[str]) -> list[str]:
        """Rule ids for ids, pattern numbers (`P10`, `P01-P08`) and wildcards."""
        return list(dict.fromkeys(rule_id for selector in selectors for rule_id in self._expand(selector)))

    def _expand(self, selector: str) -> list[str]:
        name = selector.lower()
        if name in self.rules:
            return [name]
        if numbers := re.fullmatch(r"p(\d{1,3})(?:[-–]p?(\d{1,3}))?", name):
            wanted = range(int(numbers[1]), int(numbers[2] or numbers[1]) + 1)
            ids = [rule.id for rule in self.rules.entries.values() if isinstance(rule, Rule) and rule.pattern in wanted]
        else:
            ids = [rule_id for rule_id in self.rules if fnmatchcase(rule_id, name)]
        if not ids:
            raise unknown("rule", selector, [*self.rules, *(rule.code for rule in self.rules.values() if rule.code)])
        return ids


@cache
def load_catalogue(rule_paths: tuple[str, ...] = ()) -> Catalogue:
    if not rule_paths:
        shipped = [load_rule(path, is_shipped=True) for path in (RULES / "checks").glob("*.yaml")]
        shipped.sort(key=lambda rule: (rule.pattern or 99, rule.id))
        unread = {path.stem: path for family in FAMILIES for path in sorted(RULES.glob(f"checks/{family}/*.yaml"))}
        return Catalogue(_Rules({rule.id: rule for rule in shipped} | unread))
    rules = dict(load_catalogue().rules.entries)
    for path in dict.fromkeys(file for name in rule_paths for file in _rule_files(Path(name))):
        rule = load_rule(path, is_shipped=False)
        if rule.id in rules:
            raise HumanizeError(f"{path}: there is already a rule {rule.id!r}; change that one under `rules:`")
        rules[rule.id] = rule
    return Catalogue(_Rules(rules))


def _rule_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(p for p in path.iterdir() if p.suffix.lower() in (".yaml", ".yml") and not p.name.startswith("."))
    if not files:
        raise HumanizeError(f"{path}: this folder is in rule-paths but holds no .yaml file")
    return files

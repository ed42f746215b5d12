"""Apply a `rules:` entry of the settings to a rule."""

from typing import Any

from pandoc_humanize.model.kinds import Level
from pandoc_humanize.settings import values
from pandoc_humanize.settings.rules import rule_file
from pandoc_humanize.settings.rules.rule import LIMITS, Rule, RuleKind
from pandoc_humanize.settings.values import Parser
from pandoc_humanize.support.errors import HumanizeError, unknown

_ANY = "any"  # the default of an option that may also be true or false

COMMON_OPTIONS = {
    "level": "`error`, `warning`, `note` or `off`, for every term of the rule.",
    "levels": "Levels for single terms: `{delve: error}`. `humanize rules ID` lists the terms.",
    "add": "More phrases to find.",
    "remove": "Terms to drop.",
    "except": "More regular expressions; a hit that one of them overlaps is dropped.",
}


def configure(rule: Rule, raw: Any) -> Rule:
    given = values.fields(parsers(rule), "option")(raw if isinstance(raw, dict) else {"level": raw})
    phrases = given.pop("add", ())
    added = tuple(rule_file.parse_term(phrase, RuleKind.PHRASE)._replace(is_added=True) for phrase in phrases)
    exceptions = given.pop("except", ())
    rule_file.compile_patterns(rule._replace(terms=added, exceptions=exceptions))
    terms, removed, levels = rule.terms + added, given.pop("remove", ()), given.pop("levels", {})
    for name in (*removed, *levels):
        if name not in (known := [*(term.name for term in terms), *rule.levels]):
            raise unknown("term", name, dict.fromkeys(known))
    if not rule.has_weight:
        if given.get("level", Level.OFF) != Level.OFF:
            given["level"] = Level.NOTE
        levels = {name: level for name, level in levels.items() if level == Level.OFF}
    return rule._replace(
        # A level for the whole rule overrides what earlier layers said of single terms.
        levels=levels if "level" in given else {**rule.levels, **levels},
        level=given.pop("level", rule.level),
        terms=tuple(term for term in terms if term.name not in removed),
        exceptions=rule.exceptions + exceptions,
        options={**rule.options, **given},
    )


def parsers(rule: Rule) -> dict[str, Parser]:
    known: dict[str, Parser] = {"level": rule_file.level, "except": rule_file.regexes}
    if rule.terms or rule.levels:
        known["levels"] = rule_file.levels
    if rule.terms:
        known |= {"add": values.texts, "remove": values.texts}
    if rule.is_rate:
        known |= dict.fromkeys(LIMITS, values.limit)
    for name, option in rule.declared.items():
        if isinstance(option.default, list):
            known[name] = values.groups if option.default and isinstance(option.default[0], list) else values.texts
        elif option.default == _ANY:
            known[name] = boolean_or_any
        else:
            known[name] = values.limit if option.default is None else values.number
    return known


def boolean_or_any(raw: Any) -> bool | str:
    if str(raw).strip().lower() == _ANY:
        return _ANY
    try:
        return values.boolean(raw)
    except HumanizeError:
        raise HumanizeError(f"expected true, false or {_ANY}, found {raw!r}") from None

"""Parse one rule file."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from pandoc_humanize.model.kinds import DocumentKind, Level, Role
from pandoc_humanize.settings import values
from pandoc_humanize.settings.rules.patterns import Pattern, pattern, phrase_to_regex
from pandoc_humanize.settings.rules.rule import LIMITS, Example, Examples, Option, Rule, Swap, Term
from pandoc_humanize.settings.values import Parser, choice, within
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_text
from pandoc_humanize.support.resources import load_yaml, parse_yaml

FORMAT_VERSION = 1

level = values.member(Level)
_scope = choice("prose", "authors", "all", "code")


def _each(parser: Parser) -> Parser:
    return lambda value: tuple(parser(item) for item in (value if isinstance(value, list) else [value]))


def _regex(value: Any) -> str:
    """A long expression may be broken over lines."""
    if not isinstance(value, str) or not value:
        raise HumanizeError(f"expected a regular expression in quotes, found {value!r}")
    return value.replace("\n", "")


def regexes(value: Any) -> tuple[Pattern, ...]:
    return tuple(map(pattern, _each(_regex)(value)))


def _example(value: Any) -> Example:
    if isinstance(value, dict) and "text" in value:
        parsers = {"text": values.text, "repeat": values.number, "pad": values.number, "settings": values.as_mapping}
        return Example(**values.fields(parsers)(value))
    return Example(values.text(value))


def _swap(value: Any) -> Swap:
    parsers = {"to": lambda to: to and values.text(to), "when": lambda when: pattern(_regex(when)), "unless": regexes}
    swap = values.fields(parsers)(value if isinstance(value, dict) else {"to": value})
    if not isinstance(swap.get("to"), str):
        raise HumanizeError("a swap needs `to`; use '' to cut the words")
    return Swap(**swap)


_skip = _each(choice("cited", "caption", "table-cell", "italic", "name", "string", "comment"))
_languages = _each(lambda name: values.text(name).lower())
_term_fields = values.fields(
    {
        **dict.fromkeys(("phrase", "name", "suggest", "message"), values.text),
        "regex": _regex,
        "except": regexes,
        "level": level,
        "scope": _scope,
        "skip": _skip,
        "swap": _each(_swap),
        "languages": _languages,
    }
)
_rule_fields = values.fields(
    {
        **dict.fromkeys(("id", "summary", "message", "advice", "reason", "innocent", "shares"), values.text),
        "version": values.version(FORMAT_VERSION, "rule files"),
        "kind": choice("phrase", "regex", "density", "detector", "judged"),
        "pattern": values.number,
        "level": level,
        "sections": _each(values.member(Role)),
        "applies-to": _each(values.member(DocumentKind)),
        "scope": _scope,
        "skip": _skip,
        "match": _each(lambda item: item),
        "except": regexes,
        "limits": values.fields(dict.fromkeys(LIMITS, values.limit), "limit"),
        "options": values.as_mapping,
        "languages": _languages,
        **dict.fromkeys(("fix", "opt-in", "gather"), values.boolean),
        "examples": values.fields(
            {"flag": _each(_example), "pass": _each(_example), "before": values.text, "after": values.text}
        ),
    }
)


def parse_term(raw: Any, kind: str) -> Term:
    entry = _term_fields(raw if isinstance(raw, dict) else {"regex" if kind == "regex" else "phrase": raw})
    if ("phrase" in entry) == ("regex" in entry):
        raise HumanizeError("each entry needs either `phrase` or `regex`")
    return Term(
        name=entry.get("name") or entry.get("regex") or re.sub("[{}]", "", entry["phrase"]),
        pattern=pattern(entry.get("regex") or phrase_to_regex(entry["phrase"])),
        exceptions=entry.get("except", ()),
        suggestion=entry.get("suggest"),
        message=entry.get("message", ""),
        level=entry.get("level"),
        scope=entry.get("scope", ""),
        skip=entry.get("skip", ()),
        swaps=entry.get("swap", ()),
        languages=entry.get("languages", ()),
    )


def load_rule(path: Path, is_shipped: bool, family: str = "") -> Rule:
    text = read_text(path)
    # Shipped files end with their examples, which are a third of the YAML and not needed to check a paper.
    raw = parse_yaml(text.partition("\nexamples:")[0], str(path)) if is_shipped else load_yaml(path)
    with within(str(path)):
        spec = _rule_fields(raw)
        _check(spec, is_shipped)
        with within("match"):
            terms = tuple(parse_term(entry, spec["kind"]) for entry in spec.get("match", ()))
        declared = {name: Option(**option) for name, option in spec.get("options", {}).items()}
        rule = Rule(
            **{key: spec[key] for key in ("id", "kind", "message")},
            **{key: spec[key] for key in ("advice", "reason", "innocent", "pattern", "level") if key in spec},
            **{key: spec[key] for key in ("sections", "scope", "skip", "shares", "languages") if key in spec},
            summary=spec.get("summary", spec["id"]),
            levels={term.name: term.level for term in terms if term.level},
            applies_to=spec.get("applies-to", ()),
            terms=terms,
            exceptions=spec.get("except", ()),
            is_rate="limits" in spec,
            is_fix=spec.get("fix", False),
            family=family,
            is_opt_in=spec.get("opt-in", False),
            gathers=spec.get("gather", False),
            declared=declared,
            options=spec.get("limits", {}) | {name: option.default for name, option in declared.items()},
            path=path,
        )
        # The tests compile the shipped patterns; a user's are compiled now, so that a broken one cannot hide.
        if not is_shipped:
            compile_patterns(rule)
    return rule


@cache
def _examples_in(path: Path) -> Examples:
    given = _rule_fields(load_yaml(path)).get("examples", {})
    return Examples(given.get("flag", ()), given.get("pass", ()), given.get("before", ""), given.get("after", ""))


def examples(rule: Rule) -> Examples:
    return _examples_in(rule.path) if rule.path else Examples()


def compile_patterns(rule: Rule) -> None:
    guards = [p for term in rule.terms for swap in term.swaps for p in (swap.when, *swap.unless) if p]
    for found in (*rule.exceptions, *guards, *(p for term in rule.terms for p in (term.pattern, *term.exceptions))):
        if found.regex.fullmatch(""):
            raise HumanizeError(f"pattern {found.source!r} matches the empty string")


def _check(spec: dict[str, Any], is_shipped: bool) -> None:
    for key in ("id", "kind", "message"):
        if key not in spec:
            raise HumanizeError(f"a rule needs `{key}`")
    if not re.fullmatch(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*", spec["id"]) or re.fullmatch(r"p\d+", spec["id"]):
        raise HumanizeError(f"id {spec['id']!r} must be lower-case words joined by hyphens")
    has_matcher = spec["kind"] not in ("detector", "judged")
    if not is_shipped and (not has_matcher or spec.keys() & {"pattern", "options", "fix", "shares"}):
        raise HumanizeError(
            "`kind: detector` or `judged`, `pattern`, `options`, `shares` and `fix` are for built-in rules"
        )
    if has_matcher and not (spec.get("match") or spec.get("shares")):
        raise HumanizeError("a rule needs at least one entry under `match`")
    if spec["kind"] == "density" and not any(key.startswith("max-") for key in spec.get("limits", {})):
        raise HumanizeError("a density rule needs `limits`, such as `limits: {max-rate: 2}`")

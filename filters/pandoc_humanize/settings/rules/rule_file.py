"""Parse one rule file."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pandoc_humanize.model.kinds import DocumentKind, Level, Role
from pandoc_humanize.settings import values
from pandoc_humanize.settings.rules.patterns import Pattern, pattern, phrase_to_regex, prefiltered
from pandoc_humanize.settings.rules.rule import (
    LIMITS,
    CounterMove,
    Example,
    Examples,
    Fix,
    Needs,
    Option,
    Rule,
    RuleKind,
    Runner,
    Scope,
    Swap,
    Term,
    Topic,
    Total,
)
from pandoc_humanize.settings.values import Parser, choice, within
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.parts import Parts, check_parts, with_parts
from pandoc_humanize.support.resources import load_shipped_yaml, load_yaml

FORMAT_VERSION = 1

_ID = re.compile(r"(?!p\d+$)[a-z][a-z0-9]*(?:-[a-z0-9]+)*")  # P10 is a pattern's number
_VERBOSE = re.compile(r"\(\?[a-z]*x[a-z]*\)")  # the flag under which a line end closes a comment
level = values.member(Level)
_scope = values.member(Scope)


class _PatternMaker(NamedTuple):
    """How the expressions and phrases of one file become patterns."""

    parts: Parts
    is_shipped: bool

    def of_regex(self, written: str) -> Pattern:
        source = with_parts(written, self.parts)
        return prefiltered(source) if self.is_shipped else pattern(source)

    def of_regexes(self, written: tuple[str, ...]) -> tuple[Pattern, ...]:
        return tuple(map(self.of_regex, written))

    def of_phrase(self, written: str) -> Pattern:
        return prefiltered(phrase_to_regex(with_parts(written, self.parts, opening="(")))


_WITHOUT_PARTS = _PatternMaker({}, is_shipped=False)


def _each(parser: Parser) -> Parser:
    return lambda value: tuple(parser(item) for item in (value if isinstance(value, list) else [value]))


def _regex(value: Any) -> str:
    """A long expression may be broken over lines."""
    if not isinstance(value, str) or not value:
        raise HumanizeError(f"expected a regular expression in quotes, found {value!r}")
    return value if _VERBOSE.match(value) else value.replace("\n", "")


_sources = _each(_regex)


def regexes(value: Any) -> tuple[Pattern, ...]:
    return tuple(map(pattern, _sources(value)))


def _parts(value: Any) -> Parts:
    parts = {}
    for name, part in values.as_mapping(value).items():
        with within(str(name)):
            parts[str(name)] = list(_sources(part))
    check_parts(parts)
    return parts


def levels(value: Any) -> dict[str, Level]:
    """By the name of a term."""
    return {str(name): level(given) for name, given in values.as_mapping(value).items()}


def _example(value: Any) -> Example:
    """The words that must be flagged stand between ⟦ and ⟧."""
    parsers = {
        **dict.fromkeys(("text", "rewrite", "against"), values.text),
        **dict.fromkeys(("repeat", "pad"), values.number),
        "settings": values.as_mapping,
    }
    given = values.fields(parsers)(value if isinstance(value, dict) and "text" in value else {"text": value})
    marked = given.pop("text")
    ends = [mark.start() - earlier for earlier, mark in enumerate(re.finditer("[⟦⟧]", marked))]
    return Example(re.sub("[⟦⟧]", "", marked), spans=tuple(zip(ends[::2], ends[1::2], strict=False)), **given)


def _swap_fields(value: Any) -> dict[str, Any]:
    parsers = {"to": lambda to: to if to == "" else values.text(to), "when": _regex, "unless": _sources}
    swap: dict[str, Any] = values.fields(parsers)(value if isinstance(value, dict) else {"to": value})
    if not isinstance(swap.get("to"), str):
        raise HumanizeError("a swap needs `to`; use '' to cut the words")
    return swap


def _swap(given: dict[str, Any], maker: _PatternMaker) -> Swap:
    when = maker.of_regex(given["when"]) if "when" in given else None
    return Swap(given["to"], when, maker.of_regexes(given.get("unless", ())))


_skip = _each(choice("cited", "caption", "table-cell", "italic", "name", "string", "comment"))
_languages = _each(lambda name: values.text(name).lower())
_term_fields = values.fields(
    {
        **dict.fromkeys(("phrase", "name", "message"), values.text),
        "regex": _regex,
        "except": _sources,
        "level": level,
        "scope": _scope,
        "skip": _skip,
        **dict.fromkeys(("suggest", "swap"), _each(_swap_fields)),
        "languages": _languages,
    }
)


_OPEN_TO_USERS = {
    **dict.fromkeys(("id", "summary", "message", "advice", "reason", "innocent"), values.text),
    "version": values.version(FORMAT_VERSION, "rule files"),
    "kind": values.member(RuleKind),
    "level": level,
    "sections": _each(values.member(Role)),
    "applies-to": _each(values.member(DocumentKind)),
    "scope": _scope,
    "skip": _skip,
    "named-parts": _parts,
    "match": _each(lambda item: item),
    "except": _sources,
    "limits": values.fields(dict.fromkeys(LIMITS, values.limit), "limit"),
    "languages": _languages,
    **dict.fromkeys(("opt-in", "gather"), values.boolean),
    "examples": values.fields(
        {"flag": _each(_example), "pass": _each(_example), "before": values.text, "after": values.text}
    ),
}
_BUILT_IN = {
    **dict.fromkeys(("pattern", "rank"), values.number),
    **dict.fromkeys(("detector", "shares", "called"), values.text),
    **dict.fromkeys(("fix-first", "english-only", "apart", "announced"), values.boolean),
    "topic": values.member(Topic),
    "run-by": values.member(Runner),
    "needs": values.member(Needs),
    "fix": values.member(Fix),
    "counts-toward": _each(values.member(Total)),
    "options": values.as_mapping,
    "levels": levels,  # of the terms that a detector gives its hits
    "counter-moves": _each(lambda move: CounterMove(**move)),
}
_rule_fields = values.fields(_OPEN_TO_USERS | _BUILT_IN)


def parse_term(raw: Any, kind: RuleKind, maker: _PatternMaker = _WITHOUT_PARTS) -> Term:
    entry = _term_fields(raw if isinstance(raw, dict) else {"regex" if kind == RuleKind.REGEX else "phrase": raw})
    if ("phrase" in entry) == ("regex" in entry):
        raise HumanizeError("each entry needs either `phrase` or `regex`")
    return Term(
        name=entry.get("name") or entry.get("regex") or re.sub("[{}]", "", entry["phrase"]),
        pattern=maker.of_regex(entry["regex"]) if "regex" in entry else maker.of_phrase(entry["phrase"]),
        exceptions=maker.of_regexes(entry.get("except", ())),
        suggestions=tuple(_swap(given, maker) for given in entry.get("suggest", ())),
        message=entry.get("message", ""),
        level=entry.get("level"),
        scope=entry.get("scope"),
        skip=entry.get("skip", ()),
        swaps=tuple(_swap(given, maker) for given in entry.get("swap", ())),
        languages=entry.get("languages", ()),
    )


def load_shipped(path: Path) -> Rule:
    # Its examples are not needed to check a paper.
    raw = {key: value for key, value in load_shipped_yaml(path).items() if key != "examples"}
    with within(str(path)):
        return _rule(raw, path, is_shipped=True)


def load_own(path: Path) -> Rule:
    """A user's rule."""
    raw = load_yaml(path)
    with within(str(path)):
        if reserved := [f"`{key}`" for key in values.as_mapping(raw) if key in _BUILT_IN]:
            raise HumanizeError(f"{', '.join(reserved)}: only for built-in rules")
        rule = _rule(raw, path, is_shipped=False)
        if rule.kind in (RuleKind.DETECTOR, RuleKind.JUDGED):
            raise HumanizeError(f"`kind: {rule.kind}`: only for built-in rules")
        # The tests compile the shipped patterns; a user's are compiled now, so that a broken one cannot hide.
        compile_patterns(rule)
    return rule


def _rule(raw: Any, path: Path, is_shipped: bool) -> Rule:
    spec = _rule_fields(raw)
    _check(spec)
    maker = _PatternMaker(spec.pop("named-parts", {}), is_shipped)
    with within("match"):
        terms = tuple(parse_term(entry, spec["kind"], maker) for entry in spec.pop("match", ()))
    declared = {name: Option(**option) for name, option in spec.pop("options", {}).items()}
    limits = spec.pop("limits", None)
    with within("except"):
        exceptions = maker.of_regexes(spec.pop("except", ()))
    by_term = {term.name: term.level for term in terms if term.level} | spec.pop("levels", {})
    spec.setdefault("summary", spec["id"])
    return Rule(
        **{key.replace("-", "_"): value for key, value in spec.items() if key not in ("version", "examples")},
        terms=terms,
        levels=by_term,
        exceptions=exceptions,
        is_rate=limits is not None,
        declared=declared,
        options=(limits or {}) | {name: option.default for name, option in declared.items()},
        path=path,
    )


def _check(spec: dict[str, Any]) -> None:
    for key in ("id", "kind", "message"):
        if key not in spec:
            raise HumanizeError(f"a rule needs `{key}`")
    if not _ID.fullmatch(spec["id"]):
        raise HumanizeError(f"id {spec['id']!r} must be lower-case words joined by hyphens")
    if spec["kind"] not in (RuleKind.DETECTOR, RuleKind.JUDGED) and not (spec.get("match") or spec.get("shares")):
        raise HumanizeError("a rule needs at least one entry under `match`")
    if spec["kind"] == RuleKind.DENSITY and not any(key.startswith("max-") for key in spec.get("limits", {})):
        raise HumanizeError("a density rule needs `limits`, such as `limits: {max-rate: 2}`")


@cache
def _examples_in(path: Path) -> Examples:
    given = _rule_fields(load_yaml(path)).get("examples", {})
    return Examples(given.get("flag", ()), given.get("pass", ()), given.get("before", ""), given.get("after", ""))


def examples(rule: Rule) -> Examples:
    return _examples_in(rule.path) if rule.path else Examples()


def patterns_of(rule: Rule) -> list[Pattern]:
    guards = [
        p for term in rule.terms for swap in (*term.swaps, *term.suggestions) for p in (swap.when, *swap.unless) if p
    ]
    return [*rule.exceptions, *guards, *(p for term in rule.terms for p in (term.pattern, *term.exceptions))]


def compile_patterns(rule: Rule) -> None:
    for found in patterns_of(rule):
        if found.regex.fullmatch(""):
            raise HumanizeError(f"pattern {found.source!r} matches the empty string")

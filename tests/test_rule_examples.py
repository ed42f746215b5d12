"""Every rule's own examples."""

import pytest

from pandoc_humanize.model.text import simplify
from pandoc_humanize.settings.rules.catalogue import load_catalogue
from pandoc_humanize.settings.rules.clues import searchable
from pandoc_humanize.settings.rules.rule import Example
from pandoc_humanize.settings.rules.rule_file import compile_patterns, examples
from pandoc_humanize.support.resources import RULES as RULES_FOLDER
from pandoc_humanize.support.resources import load_yaml
from support import Filtered

RULES = load_catalogue().rules
DETECTED = [rule for rule in RULES.values() if rule.kind != "judged"]


def cases(kind):
    return [
        pytest.param(rule, example, id=f"{rule.id}: {example.text[:40]}")
        for rule in DETECTED
        for example in getattr(examples(rule), kind)
    ]


def hits(rule, example):
    """A family's rule must reach its floor and have a finding; for the others, a hit is enough."""
    text = ("\n\n" if "\n" in example.text else " ").join([example.text] * example.repeat)
    text += "\n\nThe scans were read by both of the readers today." * (example.pad // 10)
    settings = {"kind": rule.applies_to[0] if rule.applies_to else "manuscript", **(example.settings or {})}
    if rule.family:
        return len(Filtered(text, fix=False, select=rule.id, **settings).found(rule.id))
    return Filtered(text, fix=False, **settings)["metrics"]["counts"].get(rule.id, 0)


@pytest.mark.parametrize(("rule", "example"), cases("flagged"))
def test_flags(rule, example):
    assert hits(rule, example) > 0


@pytest.mark.parametrize(("rule", "example"), cases("passed"))
def test_leaves_alone(rule, example):
    assert hits(rule, example) == 0


@pytest.mark.parametrize("rule", [rule for rule in RULES.values() if examples(rule).before], ids=lambda rule: rule.id)
def test_the_advice_works(rule):
    if rule.is_fix:
        assert (
            Filtered(examples(rule).before).output
            == Filtered(examples(rule).after, fix=rule.id == "curly-quotes").output
        )
    elif rule.id != "synonym-cycling":  # its pair is too short to repeat each word
        assert hits(rule, Example(examples(rule).before)) > 0
    assert hits(rule, Example(examples(rule).after)) == 0


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_rule_file_is_complete(rule):
    compile_patterns(rule)
    assert list(load_yaml(rule.path))[-1] == "examples"
    assert (RULES_FOLDER / "checks" / rule.family / f"{rule.id}.yaml").exists()
    assert all(
        (
            rule.advice,
            rule.reason,
            rule.innocent,
            examples(rule).passed,
            examples(rule).flagged or examples(rule).before,
        )
    )


def test_all_27_patterns_exist():
    assert {rule.pattern for rule in RULES.values()} == {None, *range(1, 28)}


def test_the_quick_search_never_hides_a_match():
    texts = [
        simplify(example.text) for rule in RULES.values() for example in examples(rule).flagged + examples(rule).passed
    ]
    patterns = [p for r in RULES.values() for t in r.terms for p in (t.pattern, *t.exceptions, *r.exceptions)]
    matched = [(p, text) for p in set(patterns) for text in texts if p.clues and p.regex.search(text)]
    assert len(matched) > 100
    assert [(p.source, text) for p, text in matched if not p.could_match(searchable(text))] == []

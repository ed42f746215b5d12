"""Every rule's own examples."""

import pytest

from pandoc_humanize.checks.catalogue import load_catalogue
from pandoc_humanize.checks.rule_file import compile_patterns
from pandoc_humanize.model.text import simplify
from pandoc_humanize.resources import RULES as RULES_FOLDER
from support import Filtered

RULES = load_catalogue().rules


def examples(kind):
    return [
        pytest.param(rule, " ".join([example.text] * example.repeat), id=f"{rule.id}: {example.text[:40]}")
        for rule in RULES.values()
        for example in getattr(rule, kind)
    ]


def hits(rule, text):
    kind = rule.applies_to[0] if rule.applies_to else "manuscript"
    return Filtered(text, fix=False, kind=kind)["metrics"]["counts"].get(rule.id, 0)


@pytest.mark.parametrize(("rule", "text"), examples("flagged"))
def test_flags(rule, text):
    assert hits(rule, text) > 0


@pytest.mark.parametrize(("rule", "text"), examples("passed"))
def test_leaves_alone(rule, text):
    assert hits(rule, text) == 0


@pytest.mark.parametrize("rule", [rule for rule in RULES.values() if rule.before], ids=lambda rule: rule.id)
def test_the_advice_works(rule):
    if rule.is_fix:
        assert Filtered(rule.before).output == Filtered(rule.after, fix=rule.id == "curly-quotes").output
    elif rule.id != "synonym-cycling":  # its pair is too short to repeat each word
        assert hits(rule, rule.before) > 0
    assert hits(rule, rule.after) == 0


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_rule_file_is_complete(rule):
    compile_patterns(rule)
    assert (RULES_FOLDER / "checks" / f"{rule.id}.yaml").exists()
    assert all((rule.advice, rule.reason, rule.innocent, rule.passed, rule.flagged or rule.before))


def test_all_27_patterns_exist():
    assert {rule.pattern for rule in RULES.values()} == {None, *range(1, 28)}


def test_the_quick_search_never_hides_a_match():
    texts = [simplify(example.text) for rule in RULES.values() for example in rule.flagged + rule.passed]
    patterns = [p for r in RULES.values() for t in r.terms for p in (t.pattern, *t.exceptions, *r.exceptions)]
    matched = [(p, text) for p in set(patterns) for text in texts if p.clues and p.regex.search(text)]
    assert len(matched) > 100
    assert [(p.source, text) for p, text in matched if not p.could_match(text.lower())] == []

"""Every rule's own examples. The words between ⟦ and ⟧ must be flagged, and no others."""

import json

import pytest

from helpers.running import Filtered, humanize, write
from pandoc_humanize.checks.engine import Engine
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import ConfigSearch, Job
from pandoc_humanize.settings.layers import make_layer
from pandoc_humanize.settings.rules.catalogue import load_catalogue
from pandoc_humanize.settings.rules.rule import Example, Fix, Needs, RuleKind, Runner
from pandoc_humanize.settings.rules.rule_file import compile_patterns, examples
from pandoc_humanize.support.resources import load_yaml

RULES = load_catalogue().rules
# `submit` raises its own rules on the files that it makes, so tests/submission runs their examples.
DETECTED = [rule for rule in RULES.values() if rule.kind != RuleKind.JUDGED and rule.run_by != Runner.SUBMIT]


def cases(kind, in_compare=False):
    return [
        pytest.param(rule, example, id=f"{rule.id}: {example.text[:40]}")
        for rule in DETECTED
        for example in getattr(examples(rule), kind)
        if (rule.run_by == Runner.COMPARE) == in_compare
    ]


def hits(rule, example):
    """A rule about the whole text must reach its floor and have a finding; for the others, a hit is enough."""
    text = ("\n\n" if "\n" in example.text else " ").join([example.text] * example.repeat)
    text += "\n\nThe scans were read by both of the readers today." * (example.pad // 10)
    settings = {"kind": rule.applies_to[0] if rule.applies_to else "manuscript", **(example.settings or {})}
    flags = make_layer("", settings | ({"select": rule.id} if rule.apart else {}))
    job = Job(("-",), flags, forced_format="markdown", stdin=text.encode(), config=ConfigSearch.NONE)
    document = load(job._replace(against=(job._replace(stdin=example.against.encode()),)) if example.against else job)
    engine = Engine(document.manuscript, document.config)
    if (rule.apart and not rule.called) or rule.needs == Needs.RUN:
        return [match for match in engine.survey().matches if match.rule == rule.id]
    return engine.hits(document.config.rules[rule.id])


def spans(matches, example):
    """In the example's text, however often that is repeated. A match on the whole document has none."""
    size = len(example.text)
    period = size + (2 if "\n" in example.text else 1)
    found = [match.block.source.span(match.start, match.end) for match in matches if match.block]
    return sorted({(start % period, min(size, start % period + end - start)) for _, start, end in found})


@pytest.mark.parametrize(("rule", "example"), cases("flagged"))
def test_flags(rule, example):
    found = hits(rule, example)
    assert found
    assert spans(found, example) == list(example.spans)


@pytest.mark.parametrize(("rule", "example"), cases("passed"))
def test_leaves_alone(rule, example):
    assert hits(rule, example) == []


def compared(rule, example):
    phrases = "format: humanize-phrases\nallow: [at the coal face]"
    write({"a.md": example.text, "b.md": example.rewrite, "own.yaml": phrases, "humanize.yaml": "phrases: own.yaml"})
    findings = json.loads(humanize("compare", "a.md", "b.md", "--format", "json").out)["findings"]
    return [finding["text"] for finding in findings if finding["rule"] == rule.id]


@pytest.mark.parametrize(("rule", "example"), cases("flagged", in_compare=True))
def test_flags_a_rewrite(rule, example):
    assert compared(rule, example) in ([example.rewrite], [None])


@pytest.mark.parametrize(("rule", "example"), cases("passed", in_compare=True))
def test_leaves_a_rewrite_alone(rule, example):
    assert compared(rule, example) == []


@pytest.mark.parametrize("rule", [rule for rule in RULES.values() if examples(rule).before], ids=lambda rule: rule.id)
def test_the_advice_works(rule):
    before, after = examples(rule).before, examples(rule).after
    if rule.fix:
        assert Filtered(before).output == Filtered(after, fix=rule.fix == Fix.QUOTES).output
    elif rule.id != "synonym-cycling":  # its pair is too short to repeat each word
        assert hits(rule, Example(before))
    assert hits(rule, Example(after)) == []


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_rule_file_is_complete(rule):
    compile_patterns(rule)
    keys = list(load_yaml(rule.path))
    assert (rule.path.stem, keys[-1]) == (rule.id, "examples")
    assert {"summary", "advice", "reason", "innocent", "needs", "counts-toward"} <= set(keys)
    assert bool(rule.detector) == (rule.kind == RuleKind.DETECTOR and rule.run_by != Runner.SUBMIT)
    assert examples(rule).passed
    assert examples(rule).flagged or examples(rule).before


def test_all_27_patterns_exist():
    assert {rule.pattern for rule in RULES.values()} == {None, *range(1, 28)}

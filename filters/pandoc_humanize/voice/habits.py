"""Grade the habits that the rules of `voice` find. Those that need judgement are left to `review`."""

import textwrap
from typing import Any, NamedTuple

from pandoc_humanize.checks.detectors.habits import voiced_blocks
from pandoc_humanize.checks.engine import Engine
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.settings.config import Config
from pandoc_humanize.settings.rules.rule import Rule, RuleKind, Runner
from pandoc_humanize.support.statistics import rate
from pandoc_humanize.voice.texts import Place, place_of

GRADES = ("systemic", "pattern", "spot")
_EXAMPLES, _QUOTED, _STRETCHES = 3, 200, 5


class Instance(NamedTuple):
    habit: str
    paragraph: int  # among the voiced ones
    text: str
    place: Place


def computed(config: Config) -> list[Rule]:
    return [rule for rule in config.run_by(Runner.VOICE) if rule.kind != RuleKind.JUDGED]


def left_to_review(config: Config) -> list[str]:
    return [rule.id for rule in config.run_by(Runner.VOICE) if rule.kind == RuleKind.JUDGED]


def instances(manuscript: Manuscript, config: Config) -> list[Instance]:
    numbers = {block: number for number, block in enumerate(voiced_blocks(manuscript))}
    engine, found = Engine(manuscript, config), []
    for rule in computed(config):
        for hit in engine.hits(rule):
            if (block := hit.block) and block in numbers:
                start, end = block.sentence_around(hit.start)[0], block.sentence_around(hit.end - 1)[1]
                near = max(start, block.text.rfind(" ", start, max(start, hit.start - _QUOTED // 2)))
                text = textwrap.shorten(block.quoted(near, end), _QUOTED, placeholder="...")
                text = f"...{text}" if near > start else text
                found.append(Instance(rule.id, numbers[block], text, place_of(block, hit.start)))
    return found


def grade(rule: Rule, found: list[Instance], words: int, paragraphs: int) -> str | None:
    """A spot is in one passage, or under the habit's limit. Systemic is in four fifths of the text."""
    where = {instance.paragraph for instance in found}
    if "min-percent" in rule.options:
        # One paragraph that opens or ends this way is no habit at all.
        if len(where) < 2 or 100 * len(where) < rule.options["min-percent"] * paragraphs:
            return None
    elif len(where) < 2 or rate(len(found), words) < rule.options["min-rate"]:
        return "spot" if found else None
    stretches = {_STRETCHES * paragraph // paragraphs for paragraph in where}
    return "systemic" if len(stretches) >= _STRETCHES - 1 else "pattern"


def graded(rules: list[Rule], found: list[Instance], words: int, paragraphs: int) -> list[dict[str, Any]]:
    rows = []
    for rule in rules:
        own = [instance for instance in found if instance.habit == rule.id]
        if level := grade(rule, own, words, paragraphs):
            rows.append(
                {
                    "id": rule.id,
                    "shape": f"{rule.summary}.",
                    "grade": level,
                    "count": len(own),
                    "rate": round(rate(len(own), words), 2),
                    "examples": [{"text": instance.text, **instance.place._asdict()} for instance in own[:_EXAMPLES]],
                    "counter_moves": [move._asdict() for move in rule.counter_moves],
                }
            )
    return sorted(rows, key=lambda row: (GRADES.index(row["grade"]), -row["count"]))

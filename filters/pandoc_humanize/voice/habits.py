"""Habits of composition. rules/habits.yaml defines them; those with no matcher are left to `review`."""

import textwrap
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.wording import at, at_start, opening
from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.kinds import Role
from pandoc_humanize.model.manuscript import Block, Sentence
from pandoc_humanize.model.text import PLACEHOLDER, WORD
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.settings.rules.rule_file import parse_term, regexes
from pandoc_humanize.support.resources import RULES, load_yaml, word_lists
from pandoc_humanize.support.statistics import rate
from pandoc_humanize.voice.texts import Place, place_of, voiced_blocks

GRADES = ("systemic", "pattern", "spot")
_EXAMPLES, _QUOTED, _PUNCHLINE, _STRETCHES = 3, 200, 8, 5


class Instance(NamedTuple):
    habit: str
    paragraph: int  # among the voiced ones
    text: str
    place: Place


@cache
def catalogue() -> dict[str, Any]:
    habits: dict[str, Any] = load_yaml(RULES / "habits.yaml")
    return habits


def _first_words(sentence: Sentence, count: int) -> tuple[str, ...]:
    words = WORD.findall(PLACEHOLDER.split(sentence.text.lower(), maxsplit=1)[0])
    return tuple(words[:count]) if len(words) >= count else ()


def _has_figure(sentence: Sentence) -> bool:
    return bool(PLACEHOLDER.search(sentence.text)) or any(map(str.isdigit, sentence.text))


def _arguing(blocks: list[Block]) -> list[Block]:
    """A protocol's steps are parallel and terse on purpose."""
    return [block for block in blocks if block.section.role != Role.METHODS]


def _manifesto_cadence(blocks: list[Block], _: list[Finding]) -> Iterator[Finding]:
    for block in _arguing(blocks):
        for words, group in groupby(block.sentences, lambda sentence: _first_words(sentence, 2)):
            if words and len(run := list(group)) >= 3 and 2 * sum(map(_has_figure, run)) < len(run):
                yield Finding(block, run[0].start, run[-1].end)


def _parallel_openings(blocks: list[Block], _: list[Finding]) -> Iterator[Finding]:
    for words, group in groupby(blocks, lambda block: _first_words(block.sentences[0], 2)):
        run = [block for block in group if not "".join(_first_words(block.sentences[0], 3)[2:]).lstrip("s").isdigit()]
        if words and len(run) >= 3:  # and not numbered labels
            yield from map(at_start, run)


def _short_closing_lines(blocks: list[Block], _: list[Finding]) -> Iterator[Finding]:
    """A short sentence with a figure or a citation is evidence, and not a punchline."""
    for block in _arguing(blocks):
        *earlier, last = block.sentences
        is_bare = last.text.endswith((".", "!")) and not _has_figure(last)
        if (
            earlier
            and is_bare
            and 2 <= last.words <= _PUNCHLINE
            and sum(s.words for s in earlier) >= 2 * last.words * len(earlier)
        ):
            yield at(last)


def _over_neat_transitions(blocks: list[Block], _: list[Finding]) -> Iterator[Finding]:
    connectives = word_lists("voice")["connectives"]
    for block in blocks:
        first = block.sentences[0]
        if opening(first) in connectives or any(" ".join(_first_words(first, n)) in connectives for n in (2, 3, 4)):
            yield at(first)


def _hedge_and_reversal(_: list[Block], denials: list[Finding]) -> Iterator[Finding]:
    """The matcher finds the denial. The next sentence must give the answer."""
    for denial in denials:
        if (block := denial.block) and denial.start < block.sentence_spans[-1][0]:
            start, end = block.sentence_around(denial.start)
            following = next(sentence for sentence in block.sentences if sentence.start >= end)
            answers = " ".join(_first_words(following, 2)).startswith(
                ("it is", "it's", "it was", "they are", "they're", "they were", "this is")
            )
            if answers or denial.term == "fragment":
                yield Finding(block, start, following.end)


_DETECTORS: dict[str, Callable[[list[Block], list[Finding]], Iterator[Finding]]] = {
    "hedge-and-reversal": _hedge_and_reversal,
    "manifesto-cadence": _manifesto_cadence,
    "parallel-openings": _parallel_openings,
    "short-closing-lines": _short_closing_lines,
    "over-neat-transitions": _over_neat_transitions,
}


def is_computed(name: str) -> bool:
    return name in _DETECTORS or bool(catalogue()[name].keys() & {"match", "shares"})


def hits(scan: Scan, name: str) -> list[Finding]:
    habit, blocks = catalogue()[name], voiced_blocks(scan.manuscript)
    terms = tuple(parse_term(raw, "regex") for raw in habit.get("match", ()))
    rule = Rule(
        f"habit-{name}",
        "regex",
        "",
        "",
        terms=terms,
        exceptions=regexes(habit.get("except", [])),
        shares=habit.get("shares", ""),
    )
    voiced = set(blocks)
    found = [hit for hit in scan.hits(rule) if hit.block in voiced]
    return scan.standing(rule, _DETECTORS[name](blocks, found)) if name in _DETECTORS else found


def instances(scan: Scan) -> list[Instance]:
    numbers, found = {block: number for number, block in enumerate(voiced_blocks(scan.manuscript))}, []
    for name in filter(is_computed, catalogue()):
        for hit in hits(scan, name):
            if block := hit.block:
                start, end = block.sentence_around(hit.start)[0], block.sentence_around(hit.end - 1)[1]
                near = max(start, block.text.rfind(" ", start, max(start, hit.start - _QUOTED // 2)))
                text = "..." * (near > start) + textwrap.shorten(block.quoted(near, end), _QUOTED, placeholder="...")
                found.append(Instance(name, numbers[block], text, place_of(block, hit.start)))
    return found


def grade(name: str, found: list[Instance], words: int, paragraphs: int) -> str | None:
    """A spot is in one passage, or under the habit's limit. Systemic is in four fifths of the text."""
    habit, where = catalogue()[name], {instance.paragraph for instance in found}
    if "min-percent" in habit:
        # One paragraph that opens or ends this way is no habit at all.
        if len(where) < 2 or 100 * len(where) < habit["min-percent"] * paragraphs:
            return None
    elif len(where) < 2 or rate(len(found), words) < habit["min-rate"]:
        return "spot" if found else None
    stretches = {_STRETCHES * paragraph // paragraphs for paragraph in where}
    return "systemic" if len(stretches) >= _STRETCHES - 1 else "pattern"


def graded(found: list[Instance], words: int, paragraphs: int) -> list[dict[str, Any]]:
    rows = []
    for name, habit in catalogue().items():
        own = [instance for instance in found if instance.habit == name]
        if level := is_computed(name) and grade(name, own, words, paragraphs):
            rows.append(
                {
                    "id": name,
                    "shape": habit["shape"],
                    "grade": level,
                    "count": len(own),
                    "rate": round(rate(len(own), words), 2),
                    "examples": [{"text": instance.text, **instance.place._asdict()} for instance in own[:_EXAMPLES]],
                    "counter_moves": habit["counter-moves"],
                }
            )
    return sorted(rows, key=lambda row: (GRADES.index(row["grade"]), -row["count"]))

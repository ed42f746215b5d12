"""The whole audit: signals, chapters, words and habits, and what matters most among them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from pandoc_humanize.checks.detectors.habits import voiced_blocks
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.voice import CANNOT_SHOW, habits, smoothing, texts
from pandoc_humanize.voice.earlier_work import EarlierWork
from pandoc_humanize.voice.overuse import overused
from pandoc_humanize.voice.parser import Parser
from pandoc_humanize.voice.signals import SIGNALS
from pandoc_humanize.voice.texts import Paragraph, Text, VoicedSentence

_PRIORITIES = 3


class AuditedText(NamedTuple):
    text: Text
    habits: list[habits.Instance]
    paragraphs: int
    rules: list[Rule]  # the habits that were looked for
    left_to_review: list[str]


def read(job: Job) -> AuditedText:
    loaded = load(job)
    manuscript, config = loaded.manuscript, loaded.config
    found, paragraphs = habits.instances(manuscript, config), len(voiced_blocks(manuscript))
    return AuditedText(
        texts.of(loaded, job.name), found, paragraphs, habits.computed(config), habits.left_to_review(config)
    )


def _paragraphs(drafts: list[AuditedText]) -> list[Paragraph]:
    """Several files are a chapter each. One file's chapters are its top-level sections."""
    return [
        paragraph._replace(chapter=draft.text.name if len(drafts) > 1 else paragraph.chapter or "(no heading)")
        for draft in drafts
        for paragraph in draft.text.paragraphs
    ]


def _habits(drafts: list[AuditedText], words: int) -> list[dict[str, Any]]:
    found, before = [], 0
    for draft in drafts:
        found += [instance._replace(paragraph=before + instance.paragraph) for instance in draft.habits]
        before += draft.paragraphs
    return habits.graded(drafts[0].rules, found, words, before)


def audit(drafts: list[AuditedText], earlier: EarlierWork | None, parser: Parser, notices: list[str]) -> dict[str, Any]:
    paragraphs = _paragraphs(drafts)
    sentences = [sentence for paragraph in paragraphs for sentence in paragraph.sentences]
    chapters: dict[str, list[VoicedSentence]] = defaultdict(list)
    for paragraph in paragraphs:
        chapters[paragraph.chapter] += paragraph.sentences
    words = texts.length_of(sentences)
    found = {
        "schema": 1,
        "paths": [draft.text.name for draft in drafts],
        "words": words,
        "compared_with": compared_with(earlier),
        "cannot_show": CANNOT_SHOW,
        "baseline": earlier.described() if earlier else None,
        "parser": parser.name or None,
        **smoothing.read_signals(sentences, earlier, parser.lacking),
        "chapters": smoothing.chapter_table(chapters, earlier, parser.lacking),
        "overused": overused(paragraphs, {word for draft in drafts for word in draft.text.heading_words}, earlier),
        "habits": _habits(drafts, words),
        "habits_for_review": drafts[0].left_to_review,
        "notices": [*notices, *(line for draft in drafts for line in draft.text.notices)],
    }
    ranked = sorted(_candidates(found), key=lambda candidate: -candidate[0])
    return found | {"priorities": [text for _, text in ranked[:_PRIORITIES]]}


def compared_with(earlier: EarlierWork | None) -> str:
    if earlier is None:
        return "fixed limits, which are conventions, and the stock words of published papers"
    facts = "{words:,} words, in {chunks} chunks of {chunk_words:,}".format(**earlier.described())
    return f"{', '.join(work.name for work in earlier.works)} ({facts})"


def _candidates(found: dict[str, Any]) -> Iterator[tuple[float, str]]:
    """With how much each weighs: a reader meets a habit on the page sooner than a statistic."""
    for habit in found["habits"]:
        move, times = habit["counter_moves"][0], f"{habit['count']} times" if habit["count"] > 1 else "once"
        weight = {"systemic": 5, "pattern": 3, "spot": 0.5}[habit["grade"]]
        name, start = habit["id"].replace("-", " ").capitalize(), texts.where(habit["examples"][0])
        yield weight, f"{name} ({habit['grade']}, {times}). {habit['shape']} {move['meaning']} Start at {start}."
    effects: dict[str, list[tuple[float, str]]] = defaultdict(list)
    for signal, row in zip(SIGNALS, found["signals"], strict=True):
        if row["fired"]:
            effects[signal.effect].append((signal.weight, signal.id))
    for effect, fired in effects.items():
        yield min(4, sum(weight for weight, _ in fired)), f"{effect} ({', '.join(name for _, name in fired)})"
    if words := [row for row in found["overused"] if row["kind"] == "style"][:3]:
        listed = ", ".join(f'"{row["word"]}" ({row["count"]})' for row in words)
        yield 1.5 + len(words) / 2, f"The text leans on {listed}. Start at {texts.where(words[0]['cluster'])}."
    oddest = max(found["chapters"], key=lambda chapter: len(chapter["outliers"]))
    if odd := oddest["outliers"]:
        title = oddest["title"]
        yield min(4, len(odd)), f'"{title}" reads differently from the other chapters ({", ".join(odd)}).'

"""The measures that `validate --measure` adds: those of `voice`, `evidence` and `review`."""

from collections.abc import Callable
from pathlib import Path

from pandoc_humanize.evidence.binoculars import Setup
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.review import answer, packet
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.values import within
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_text
from pandoc_humanize.support.statistics import rate
from pandoc_humanize.validation import labelled
from pandoc_humanize.validation.analysis import Value
from pandoc_humanize.validation.manifest import Entry, require_column
from pandoc_humanize.voice import audit, distance, earlier_work, smoothing, texts
from pandoc_humanize.voice.parser import Parser
from pandoc_humanize.voice.signals import SIGNALS

ExtraMeasure = Callable[[Entry, Job], dict[str, Value]]


def smoothing_signals(earlier: earlier_work.EarlierWork | None, parser: Parser) -> ExtraMeasure:
    def measure(_: Entry, job: Job) -> dict[str, Value]:
        text = texts.read(job)
        if earlier:
            earlier_work.check_apart([text], earlier)
        parser.annotate(text.sentences)
        found = smoothing.read_signals(text.sentences, earlier, parser.lacking)
        return {"smoothing": Value(found["smoothing"])} | {
            f"smoothing: {signal.id}": Value(row["value"], "higher" if signal.smooth_side > 0 else "lower")
            for signal, row in zip(SIGNALS, found["signals"], strict=True)
        }

    return measure


def habit_rates(_: Entry, job: Job) -> dict[str, Value]:
    draft = audit.read(job)
    words, names = texts.length_of(draft.text.sentences), [instance.habit for instance in draft.habits]
    counts = {f"habits: {rule.id}": names.count(rule.id) for rule in draft.rules}
    return {
        name: Value(round(rate(n, words), 4) if words else None)
        for name, n in ({"habits": len(names)} | counts).items()
    }


def distances(earlier: earlier_work.EarlierWork) -> ExtraMeasure:
    norm = distance.norm_of(earlier)

    def measure(_: Entry, job: Job) -> dict[str, Value]:
        texts.check_length([text := texts.read(job)])
        earlier_work.check_apart([text], earlier)
        whole = earlier_work.chunk_of(text.sentences)
        return {
            "delta": Value(round(norm.delta(whole), 4)),
            "cosine-distance": Value(round(norm.cosine_distance(whole), 4)),
        }

    return measure


def evidence(name: str, setup: Setup, entries: list[Entry], manifest: Path) -> ExtraMeasure:
    score = labelled.scorer(name, setup, entries, manifest)
    titles = {"performer_score": f"{name}: performer_score", "score": name}

    def measure(entry: Entry, job: Job) -> dict[str, Value]:
        figures = score(entry, job)
        return {title: Value(figures[key], "lower") for key, title in titles.items() if key in figures}

    return measure


def review_notes(entries: list[Entry], manifest: Path) -> ExtraMeasure:
    require_column(entries, "review", "a reader's answer", manifest)

    def measure(entry: Entry, job: Job) -> dict[str, Value]:
        asked, path = packet.prepare(load(job), job.name), manifest.parent / entry.columns["review"]
        raw = read_text(path)
        with within(str(path)):
            given = answer.parse(raw)
            if given.packet and given.packet.removesuffix(packet.WITH_SAMPLES) != asked.id:
                raise HumanizeError(f"answers another text than {job.name}, or an earlier version of it")
        count = sum(note.action != "keep" for note in answer.sift(given, asked, "", False).notes)
        return {"review": Value(round(rate(count, asked.manuscript.words), 4))}

    return measure

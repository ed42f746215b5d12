"""`humanize voice`."""

import gc
from collections.abc import Iterable
from pathlib import Path

import click

from pandoc_humanize.cli import console, voice_inputs
from pandoc_humanize.cli import jobs as batch
from pandoc_humanize.cli import output as deliveries
from pandoc_humanize.reports import tables
from pandoc_humanize.settings import phrases as phrase_file
from pandoc_humanize.settings import project
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.private import PRIVATE_FOLDER
from pandoc_humanize.voice import CANNOT_SHOW, audit, distance, earlier_work, report, texts
from pandoc_humanize.voice.parser import Parser
from pandoc_humanize.voice.phrases import own_phrases


@click.group("voice")
def command() -> None:
    """Compare a draft with its writer's earlier work. These gate nothing, and never say who wrote a text."""
    gc.enable()  # these runs read many documents


def _protect(
    output: Path | None, drafts: list[texts.Text], earlier: earlier_work.EarlierWork | None, named: Iterable[str]
) -> None:
    sources = [*drafts, *(earlier.works if earlier else ())]
    deliveries.refuse_input(output, [*named, *(file for source in sources for file in source.files)])


@command.command("audit")
@batch.paths_argument
@voice_inputs.against_option()
@batch.config_option
@deliveries.options("text", "json", "html")
def audit_command(
    paths: tuple[str, ...],
    against: tuple[str, ...],
    config_file: Path | None,
    report_format: str | None,
    output: Path | None,
) -> None:
    """Smoothing signals, chapters, over-used words and habits. Several files are the chapters of one text."""
    drafts = voice_inputs.read_all(audit.read, paths, config_file)
    own = [draft.text for draft in drafts]
    notices, parser = texts.check_length(own), Parser()
    earlier = voice_inputs.load(against, config_file, parser) if against else None
    notices += [*earlier_work.check_apart(own, earlier), *earlier.notices] if earlier else []
    if earlier and not earlier.matches_length([sentence for text in own for sentence in text.sentences]):
        notices.append("The draft is shorter than the baseline's chunks, so chance alone can give it large z-scores.")
    _protect(output, own, earlier, against)
    voice_inputs.parse(parser, own)
    renderers = {"text": report.audit_as_text, "html": report.audit_as_html}
    deliveries.deliver(audit.audit(drafts, earlier, parser, notices), renderers, report_format, output)


@command.command("distance")
@batch.paths_argument
@voice_inputs.against_option(required=True)
@batch.config_option
@deliveries.options("text", "json")
def distance_command(
    paths: tuple[str, ...],
    against: tuple[str, ...],
    config_file: Path | None,
    report_format: str | None,
    output: Path | None,
) -> None:
    """How far is the draft from the earlier work, by its function words? Several files are one text."""
    own = voice_inputs.read_all(texts.read, paths, config_file)
    notices, earlier = texts.check_length(own), voice_inputs.load(against, config_file, None)
    notices += [
        *earlier_work.check_apart(own, earlier),
        *earlier.notices,
        *(line for text in own for line in text.notices),
    ]
    _protect(output, own, earlier, against)
    sentences = [sentence for text in own for sentence in text.sentences]
    found = {
        "schema": 1,
        **distance.measure(sentences, earlier),
        "paths": [text.name for text in own],
        "words": texts.length_of(sentences),
        "compared_with": audit.compared_with(earlier),
        "cannot_show": CANNOT_SHOW,
        "baseline": earlier.described(),
        "notices": notices,
    }
    deliveries.deliver(found, {"text": report.distance_as_text}, report_format, output)


@command.command("profile")
@batch.paths_argument
@batch.config_option
@click.option("--output", "--out", type=Path, metavar="FILE", help=f"Default: {PRIVATE_FOLDER}/voice.json.")
@batch.report_format("text", "json")
def profile_command(paths: tuple[str, ...], config_file: Path | None, output: Path | None, report_format: str) -> None:
    """Save earlier work as a private baseline, for --against."""
    earlier = voice_inputs.load(paths, config_file, parser := Parser())
    earlier_work.save(earlier, path := output or project.private_file(Path(), config_file, "voice.json"))
    notices = list(earlier.notices)
    if parser.lacking:
        notices.append(f"It has no grammar signals, since parsing {parser.lacking}.")
    found = {"schema": 1, "file": str(path), "private": earlier_work.PRIVATE, **earlier.described(), "notices": notices}
    lines = [
        f"Saved {path}, from {audit.compared_with(earlier)}.",
        *notices,
        f"The file is private. {earlier_work.PRIVATE}",
    ]
    deliveries.deliver(found, {"text": lambda _: tables.page(lines)}, report_format, None)


@command.command("phrases")
@batch.paths_argument
@click.option("--top", type=click.IntRange(1), default=100, show_default=True, help="The most phrases to keep.")
@batch.config_option
@click.option("--output", "--out", type=Path, metavar="FILE", help=f"Default: {PRIVATE_FOLDER}/phrases.yaml.")
@click.option("--force", is_flag=True, help="Replace an earlier list, and any edits that you made to it.")
@batch.report_format("text", "json")
def phrases_command(
    paths: tuple[str, ...], top: int, config_file: Path | None, output: Path | None, force: bool, report_format: str
) -> None:
    """List the phrases that recur in a writer's work, and save them privately."""
    works = voice_inputs.read_all(texts.read, paths, config_file)
    notices = texts.check_length(works) + [line for text in works for line in text.notices]
    listed, path = own_phrases(works, top), output or project.private_file(Path(), config_file, "phrases.yaml")
    if path.is_file() and phrase_file.FORMAT.is_one(path) and not force:
        raise HumanizeError(f"{path}: exists, and you may have edited it; use --force to replace it")
    phrase_file.save(path, ((phrase, f"{uses} uses in {count} of {len(works)}") for phrase, uses, count in listed))
    found = {
        "schema": 1,
        "file": str(path),
        "private": phrase_file.PRIVATE,
        "compared_with": f"one another: {', '.join(text.name for text in works)}",
        "cannot_show": "That a phrase is this writer's alone. Many belong to the field, so prune the list.",
        "phrases": [{"phrase": phrase, "uses": uses, "works": count} for phrase, uses, count in listed],
        "notices": notices,
    }
    table = tables.Table("Phrases that recur", ["Phrase", "Uses", "Works"], [list(map(str, row)) for row in listed])
    lines = [*(tables.as_text([table]) or ["No phrase recurs."]), *tables.limits(found)]
    deliveries.deliver(found, {"text": lambda _: tables.page(lines)}, report_format, None)
    console.say(f"saved {path}; to use it, set `phrases: {path}` in humanize.local.yaml")
    console.say(f"The file is private. {phrase_file.PRIVATE}")

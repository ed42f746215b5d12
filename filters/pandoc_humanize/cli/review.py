"""`humanize review`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from pandoc_humanize.cli import console
from pandoc_humanize.cli import jobs as batch
from pandoc_humanize.cli import output as deliveries
from pandoc_humanize.model.kinds import DocumentKind
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.readers.sources import STDIN
from pandoc_humanize.reports.outline import unread_lines
from pandoc_humanize.review import packet as packets
from pandoc_humanize.review import record
from pandoc_humanize.review.passages import fingerprint, passages
from pandoc_humanize.review.server import KEY_VARIABLE, Server
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_bytes

_MORE_ROOM = "give the model a longer context, or review a chapter at a time"
_kind = click.option(
    "--kind",
    type=click.Choice([kind.value for kind in DocumentKind]),
    help="What the document is; by default, it is worked out.",
)
_against = click.option(
    "--against", multiple=True, metavar="PATH", help="Earlier work to put samples of in the packet. May be repeated."
)


@click.group("review")
def command() -> None:
    """Ask a person or a model for what needs judgement. Notes have no weight, and the manuscript is never edited.

    The reader gets a packet, which is one file with the text and the questions. Several files are one document.
    """


def _samples(against: Sequence[str], own: Manuscript, config_file: Path | None) -> tuple[list[Manuscript], list[str]]:
    samples, files = [], list[str]()
    own_text = fingerprint(passages(own))
    for job in batch.make_jobs(tuple(against), False, config_file):
        if os.path.isdir(job.name) or job.name.lower().endswith(".json"):
            raise HumanizeError(f"{job.name}: has no text to take samples from; name the earlier work itself")
        loaded = load(job)
        if not loaded.manuscript.body_sentences:
            raise HumanizeError(f"{job.name}: has no prose to take samples from")
        if fingerprint(passages(loaded.manuscript)) == own_text:
            raise HumanizeError(f"{job.name}: is the manuscript itself, so it is no sample of earlier work")
        samples.append(loaded.manuscript)
        files += loaded.sources.files
    return samples, files


def _packet(
    paths: Sequence[str],
    kind: str | None,
    config_file: Path | None,
    against: Sequence[str] = (),
    output: Path | None = None,
) -> packets.Packet:
    if STDIN in paths:
        raise HumanizeError("a review is filed under its manuscript's name, so it cannot read standard input")
    loaded = batch.load_one(paths, config_file, output, kind=kind)
    samples, files = _samples(against, loaded.manuscript, config_file)
    deliveries.refuse_input(output, files)
    return packets.prepare(loaded, paths[0], samples)


@command.command("prepare")
@batch.paths_argument
@_against
@_kind
@batch.config_option
@deliveries.options("text", "json")
def prepare(paths: tuple[str, ...], report_format: str | None, output: Path | None, **options: Any) -> None:
    """Write a packet: one file for any reader, with the numbered passages, the questions and the form of the answer."""
    packet = _packet(paths, output=output, **options)
    record.Record(packet, options["config_file"]).note_prepared()
    deliveries.deliver(packets.as_data(packet), {"text": packets.as_text}, report_format, output, "packet")
    for line in unread_lines(packet.manuscript):
        console.say(line)


@command.command("import")
@batch.paths_argument
@click.argument("answer")
@click.option("--reader", default="a reader", metavar="NAME", help="Whose answer it is. Each reader's notes are kept.")
@click.option("--allow-changed", is_flag=True, help="Take an answer to an earlier version of the manuscript.")
@_kind
@batch.config_option
@batch.report_format("text", "json")
def import_command(
    paths: tuple[str, ...], answer: str, reader: str, allow_changed: bool, report_format: str, **options: Any
) -> None:
    """Check an answer against the manuscript, and keep its sound findings as notes. `-` reads standard input."""
    raw = sys.stdin.buffer.read() if answer == STDIN else read_bytes(Path(answer))
    found = record.Record(_packet(paths, **options), options["config_file"]).take(
        raw, reader, allows_change=allow_changed
    )
    deliveries.deliver(found, {"text": record.as_text}, report_format, None)


@command.command("run")
@batch.paths_argument
@click.option(
    "--endpoint", required=True, metavar="URL", help=f"The manuscript is sent here. A key goes in {KEY_VARIABLE}."
)
@click.option("--model", required=True, metavar="NAME", help="The server's name for the model.")
@click.option(
    "--timeout", type=click.FloatRange(0, 86400, min_open=True), default=300, metavar="SECONDS", help="Default: 300."
)
@_against
@_kind
@batch.config_option
@batch.report_format("text", "json")
def run(paths: tuple[str, ...], endpoint: str, model: str, timeout: float, report_format: str, **options: Any) -> None:
    """Prepare a packet, send it to an OpenAI-compatible server, and import the answer."""
    server, packet = Server(endpoint, timeout), _packet(paths, **options)
    prompt, folder = packets.as_text(packets.as_data(packet)), record.Record(packet, options["config_file"])
    words = len(prompt.split())
    console.say(f"sending {words:,} words to {server.name}" + (", unencrypted" if server.is_exposed else ""))
    reply = server.ask(model, prompt, packets.answer_schema(packet))
    raw = reply.text.encode("utf-8", "replace")
    if reply.is_cut_off:
        raise HumanizeError(
            f"{server.name}: cut its answer short; {_MORE_ROOM}. No note was changed, and the answer is kept in "
            f"{folder.keep_raw(raw)}"
        )
    found = folder.take(raw, model, is_fresh=True)
    # Some servers cut a long prompt without a word. No tokenizer makes fewer tokens than there are words.
    if reply.prompt_tokens and reply.prompt_tokens < words:
        count = f"the server counted only {reply.prompt_tokens:,} tokens in {words:,} words"
        found["notices"].append(f"The model may not have read it all, since {count}; {_MORE_ROOM}.")
    deliveries.deliver(found, {"text": record.as_text}, report_format, None)

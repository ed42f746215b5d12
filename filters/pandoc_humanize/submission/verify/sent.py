"""One part of a submission as the journal gets it, beside its source."""

import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath

import yaml

from pandoc_humanize.formats.latex.typesetting import write_out
from pandoc_humanize.model.blocks import SHORT_FORM, Block
from pandoc_humanize.model.manuscript import Exemption
from pandoc_humanize.model.source import Position
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.readers import dispatch
from pandoc_humanize.readers.document import Document
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.layers import nearest_config
from pandoc_humanize.submission.parts import Draft, Purpose
from pandoc_humanize.submission.verify import contents
from pandoc_humanize.submission.verify.contents.text import Showing, Text
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_bytes

# The readers' reasons for leaving out text that an author wrote and then hid.
_HIDING = re.compile(r"comment|switched off|after the end|hidden|deleted|never cited|removed")
_TITLE_PAGE = re.compile(r"title-page(?:-additions)?(?:-\d+)?\.docx")


class Sent:
    def __init__(self, draft: Draft, earlier: Document | None) -> None:
        self.part, self.source = draft
        self.files: Mapping[str, bytes] = self.part.upload.files
        self.main = self.part.upload.main
        self.unreadable: list[str] = []
        self.is_archive = not self.main and self.source is not None
        if self.source and self.is_archive:
            self._unpack(Path(self.source.job.name).name)
        main = PurePosixPath(self.main)
        marked = str(main.with_name(f"{main.stem}-marked{main.suffix}"))
        self.earlier = earlier if self.part.purpose == Purpose.MANUSCRIPT else None
        self.marked_copy = marked if self.earlier and marked in self.files else None

    def _unpack(self, root: str) -> None:
        files: dict[str, bytes] = {}
        for name, data in self.files.items():
            files |= contents.unzipped(data) if name.endswith(".zip") else {name: data}
        self.files = files
        self.main = min((name for name in files if PurePosixPath(name).name == root), key=len, default=root)

    @cached_property
    def filters(self) -> list[Path]:
        """The author's own programs, which may change any words as the paper is built."""
        filters = []
        for file in (path for path in self.part.upload.needed if path.suffix in (".yaml", ".yml")):
            with suppress(yaml.YAMLError, AttributeError, TypeError):  # it is no file of pandoc's defaults
                stated = yaml.safe_load(read_bytes(file)).get("filters", [])
                for entry in stated if isinstance(stated, list) else [stated]:
                    name = entry.get("path", "citeproc") if isinstance(entry, dict) else entry
                    filters.append(file.parent / name.removeprefix("${.}/"))
        return [path for path in filters if path.name not in ("humanize", "citeproc")]

    def is_title_page(self, name: str) -> bool:
        return self.part.purpose == Purpose.MANUSCRIPT and name != self.main and bool(_TITLE_PAGE.fullmatch(name))

    @cached_property
    def texts(self) -> dict[str, list[Text]]:
        """By file."""
        texts: dict[str, list[Text]] = {name: [] for name in self.files}
        for name in self.files:
            try:
                texts[name] += contents.texts_in(name, self.files)
            except HumanizeError as error:
                self.unreadable.append(str(error))
        is_source = dispatch.EXTENSIONS.get(PurePosixPath(self.main).suffix.lower()) not in (None, "docx")
        if self.source and is_source:
            try:
                for name, text in self._read_again(self.source):
                    texts.setdefault(name, []).append(text)
            except HumanizeError as error:
                self.unreadable.append(str(error))
        return texts

    def _read_again(self, source: Document) -> Iterator[tuple[str, Text]]:
        """What the readers find in source files, with the source's own settings."""
        with tempfile.TemporaryDirectory() as scratch:
            write_out(self.files, Path(scratch))
            copy = read_copy(source, Path(scratch, self.main))

            def placed(position: Position | None, words: str, showing: Showing, why: str = "") -> tuple[str, Text]:
                file = Path(position.file) if position and position.file else Path(scratch, self.main)
                name = file.relative_to(scratch).as_posix() if file.is_relative_to(scratch) else self.main
                line = f"line {position.line}" if position and position.line else ""
                return name, Text(", ".join(filter(None, (line, why))), words, showing)

            for block in (block for block in copy.manuscript.blocks if block.exempt != SHORT_FORM):
                showing = Showing.REFERENCE if is_reference(block) else Showing.PRINTED
                yield placed(block.position(0, 1), block.text, showing)
            for passage in hidden_in(copy):
                if not (passage.reason == "comment" and "latex" in copy.formats):  # those are found in every file
                    yield placed(passage.position, passage.text, Showing.UNPRINTED, passage.reason)


def read_copy(source: Document, copy: Path) -> Document:
    settings = source.job.config_file or nearest_config(source.job.home) or source.job.config
    return load(Job((str(copy),), source.job.flags, settings))


def is_reference(block: Block) -> bool:
    return block.exempt == "references"


def left_out_of(document: Document) -> list[Exemption]:
    """All that is in no block."""
    return [passage for find in document.manuscript.exemptions for passage in find()]


def is_hidden(passage: Exemption) -> bool:
    return bool(_HIDING.search(passage.reason)) and not passage.reason.startswith("argument of")


def hidden_in(document: Document) -> list[Exemption]:
    return list(filter(is_hidden, left_out_of(document)))

"""A document as it was at a git revision."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.projects import archive
from pandoc_humanize.projects.finding import project_in
from pandoc_humanize.readers.dispatch import EXTENSIONS
from pandoc_humanize.readers.document import Document
from pandoc_humanize.settings.job import ConfigSearch, Job
from pandoc_humanize.settings.layers import nearest_config
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import is_inside

_INCLUDABLE = {
    ".sty",
    ".yml",
    *(
        suffix
        for suffix, kind in EXTENSIONS.items()
        if kind in ("markdown", "latex", "typst", "notebook", "rst", "text")
    ),
}
# Authors often keep these out of git, since a script or a reference manager makes them.
_GENERATED = (".bib", ".bbl", ".csl", ".eps", ".gif", ".jpeg", ".jpg", ".pdf", ".png", ".svg", ".tif", ".tiff")
_LARGE = 2_000_000  # bytes; a larger file is probably data, unless the text names it
_LFS_POINTER = b"version https://git-lfs"


class _Repository(NamedTuple):
    folder: str

    def run(self, problem: str, *arguments: str, data: bytes = b"") -> bytes:
        program = shutil.which("git")
        if program is None:
            raise HumanizeError("--rev needs git, which is not on PATH; install it from https://git-scm.com")
        done = subprocess.run([program, "-C", self.folder, *arguments], input=data, capture_output=True, check=False)
        if done.returncode:
            raise HumanizeError(problem)
        return done.stdout

    def contents(self, problem: str, blobs: dict[str, bytes]) -> Iterator[tuple[str, bytes]]:
        stream, at = self.run(problem, "cat-file", "--batch", data=b"".join(b + b"\n" for b in blobs.values())), 0
        for path in blobs:
            start = stream.index(b"\n", at) + 1
            end = start + int(stream[at:start].split()[2])
            yield path, stream[start:end]
            at = end + 1


class _Entry(NamedTuple):
    blob: bytes
    size: int
    is_link: bool


def _check_out(name: str, revision: str, target: Path, whole: bool = False) -> Path:
    """Copy a file, and whatever text it might include, from a revision into `target`. Returns the copy's path.

    `whole` also brings figures, bibliographies and all else that a build needs.
    """
    real = Path(os.path.realpath(name))
    git = _Repository(str(real.parent))
    top = Path(
        os.fsdecode(git.run(f"{name}: is not in a git repository", "rev-parse", "--show-toplevel")).strip("\r\n")
    )
    missing = f"there is no revision {revision!r} in the repository of {name}"
    tree = git.run(missing, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}").decode().strip()
    wanted = os.fsdecode(git.run(missing, "rev-parse", "--show-prefix")).rstrip("\r\n") + real.name
    entries = _entries(git.run(missing, "ls-tree", "-r", "-l", "-z", "--full-tree", tree), target)
    files = {path: entry for path, entry in entries.items() if not entry.is_link}
    if wanted not in files:
        raise HumanizeError(f"{name}: did not exist at revision {revision!r}")
    includable = {path: entry.blob for path, entry in files.items() if path == wanted or _suffix(path) in _INCLUDABLE}
    texts = dict(git.contents(missing, includable))
    for path, data in texts.items():
        _write(target / path, data)
    if not whole:
        return target / wanted

    def is_named(path: str) -> bool:
        return any(os.fsencode(PurePosixPath(path).stem) in text for text in texts.values())

    rest = {p: entry.blob for p, entry in files.items() if p not in texts and (entry.size < _LARGE or is_named(p))}
    for path, data in git.contents(missing, rest):
        is_stored_apart = data.startswith(_LFS_POINTER) and (top / path).is_file()
        _write(target / path, (top / path).read_bytes() if is_stored_apart else data)
    for path, data in git.contents(missing, {path: entry.blob for path, entry in entries.items() if entry.is_link}):
        _follow(target / path, os.fsdecode(data), target, today=top / path)
    for path in os.fsdecode(_Repository(str(top)).run(missing, "ls-files", "--others", "-z")).split("\0"):
        if _suffix(path) in _GENERATED and (top / path).is_file() and not (target / path).exists() and is_named(path):
            _write(target / path, (top / path).read_bytes())
    return target / wanted


def _suffix(path: str) -> str:
    return PurePosixPath(path).suffix.lower()


def _entries(listing: bytes, target: Path) -> dict[str, _Entry]:
    entries = {}
    for line in filter(None, listing.split(b"\0")):
        about, _, raw_path = line.partition(b"\t")
        mode, kind, blob, size = about.split()
        is_present = kind == b"blob" and size.isdigit()  # a partial clone lacks some files
        if is_present and is_inside(target / os.fsdecode(raw_path), target):
            entries[os.fsdecode(raw_path)] = _Entry(blob, int(size), mode == b"120000")
    return entries


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _follow(link: Path, leads_to: str, target: Path, today: Path) -> None:
    """A link becomes a copy, so that nothing is ever written through it."""
    source = Path(os.path.normpath(link.parent / leads_to))
    if not is_inside(source, target):
        source = today
    elif source.is_dir() and not is_inside(link, source):
        shutil.copytree(source, link, dirs_exist_ok=True)
    if source.is_file():
        _write(link, source.read_bytes())


@contextmanager
def _scratch_folder(revision: str) -> Iterator[Path]:
    """Errors raised in the context name its files as REVISION:PATH."""
    with tempfile.TemporaryDirectory(prefix="humanize-") as scratch:
        folder = Path(os.path.realpath(scratch)) / "revision"
        try:
            yield folder
        except HumanizeError as error:
            raise HumanizeError(_shown(str(error), revision, folder)) from None


def _shown(text: str, revision: str, folder: Path) -> str:
    return text.replace(f"{folder}{os.sep}", f"{revision}:")


@contextmanager
def job_at(job: Job, revision: str, whole: bool = True) -> Iterator[Job]:
    """The same document at a revision, in a folder that lasts as long as the context. Today's settings apply."""
    with _scratch_folder(revision) as folder:
        old = _in_zip(job, revision, folder) if job.archive else _in_folder(job, revision, folder, whole)
        config_file = job.config_file or nearest_config(job.home)
        has_settings = config_file or job.archive or os.environ.get("HUMANIZE_CONFIG")
        is_isolated = job.config == ConfigSearch.NONE or not has_settings
        yield old._replace(config=ConfigSearch.NONE if is_isolated else config_file or ConfigSearch.NEAREST)


def document_at(today: Document, revision: str) -> Document:
    """Its text at a revision. Today's settings apply, even those in its metadata, so that counts can be compared."""
    settings = today.config.settings
    tables = {"latex-macros": settings.latex_macros, "latex-environments": settings.latex_environments}
    flags = today.job.flags._replace(values=tables | {"section-titles": settings.section_titles})
    with _scratch_folder(revision) as folder:
        job = _in_folder(today.job, revision, folder, whole=False)
        old = load(job._replace(flags=flags, config=ConfigSearch.NONE))
    for file in old.sources.files.values():
        file.name = _shown(file.name, revision, folder)
    for block in old.manuscript.blocks:
        block.file = block.file and _shown(block.file, revision, folder)
    for index, unread in enumerate(old.manuscript.unread):
        if unread.position:
            position = unread.position._replace(file=_shown(unread.position.file, revision, folder))
            old.manuscript.unread[index] = unread._replace(position=position)
    return replace(old, config=today.config)


def _in_folder(job: Job, revision: str, folder: Path, whole: bool) -> Job:
    # A book's chapters may have changed, so its project file is what is looked for.
    known = job.book.file if job.book and os.path.isfile(job.book.file) else job.name
    copy = _check_out(known, revision, folder, whole)

    def moved(name: str) -> str:
        way = os.path.relpath(os.path.realpath(name), os.path.dirname(os.path.realpath(known)))
        return os.path.normpath(copy.parent / way)

    names = tuple(map(moved, job.names))
    project = project_in(moved(job.project.folder)) if job.project else None
    if job.book and project and project.sources:
        names = project.sources
    elif job.project and project:
        project = project._replace(is_book=job.project.is_book, metadata=job.project.metadata)
    chapters = tuple(filter(os.path.isfile, map(moved, job.chapters)))
    return job._replace(names=names, project=project, chapters=chapters, left_out=(), unsaved=None)


def _in_zip(job: Job, revision: str, folder: Path) -> Job:
    assert job.archive
    inside = folder.with_name("unpacked")
    inside.mkdir()
    unpacked = archive.unpack(str(_check_out(job.archive.name, revision, folder)), str(inside))
    unpacked = unpacked._replace(name=f"{revision}:{job.archive.name}")
    today = job.archive.folder
    project = project_in(job.project.folder.replace(today, unpacked.folder)) if job.project else None
    names = tuple(name.replace(today, unpacked.folder) for name in job.names)
    if job.book and project and project.sources:
        names = project.sources
    if not os.path.isfile(names[0]):
        raise HumanizeError(f"{job.shown(job.name)}: did not exist at revision {revision!r}")
    return job._replace(names=names, project=project, archive=unpacked, left_out=())

"""Whether a LaTeX upload compiles by itself."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from pandoc_humanize.formats.latex.includes import SEARCH_PATHS
from pandoc_humanize.submission.clean import latex_references
from pandoc_humanize.submission.layout import latex_page
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.submission.verify.typesetting import Outcome, Typesetter, engines
from pandoc_humanize.support.plurals import listed

_LARGEST_COPY = 1024**3  # bytes of the author's folder
_MOST_FILES = 20_000
_WANTS_UNICODE_ENGINE = re.compile(r"(?i)(?:xe|lua)(?:la)?tex")
_HAS_REFERENCES = re.compile(rb"\\(?:bibliography\s*\{|printbibliography)")


def checked(upload: Upload, root: Path | None, wants_bbl: bool = False) -> Upload:
    """`root` is the author's own file. Without one, a copy that does not compile is no problem, only unchecked."""
    suitable = engines(upload.main, upload.files)
    engine = next(filter(shutil.which, suitable), None)
    if engine is None:
        upload = _unchecked(upload, f"{suitable[0]} is not installed. Get TeX from https://tug.org/texlive")
        return _with_lists(upload, {}, "TeX") if wants_bbl else upload
    outcome, built = _compiled(upload, engine)
    if engine == "pdflatex" and _WANTS_UNICODE_ENGINE.search(outcome.error):  # as an installed class may
        engine = next(filter(shutil.which, ("xelatex", "lualatex")), engine)
        outcome, built = _compiled(upload, engine)
    if outcome.error and not outcome.is_late and (plain := latex_page.without_layout(upload)) != upload:
        retried = _compiled(plain, engine)
        if not retried[0].error:
            gap = f"The journal's page layout was not set, because {upload.main} fails with it ({outcome.error})."
            upload, (outcome, built) = plain._replace(unchecked=(*plain.unchecked, gap)), retried
    upload = _failed(upload, outcome, root, engine) if outcome.error else _passed(upload, outcome, engine)
    return _with_lists(upload, built, outcome.lacking) if wants_bbl else upload


def _compiled(upload: Upload, engine: str) -> tuple[Outcome, dict[str, bytes]]:
    """With the reference lists and the index that were built."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "upload"
        for name, data in upload.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        outcome = Typesetter(engine, folder / upload.main).build()
        lists = [] if outcome.error or outcome.lacking else [*folder.glob("*.bbl"), *folder.glob("*.ind")]
        return outcome, {path.name: path.read_bytes() for path in sorted(lists)}


def _passed(upload: Upload, outcome: Outcome, engine: str) -> Upload:
    upload = upload._replace(confirmed=(*upload.confirmed, f"{upload.main} compiles by itself with {engine}."))
    if outcome.lacking:
        gap = f"What {outcome.lacking} makes for {upload.main} was not checked, because it is not installed."
        upload = upload._replace(unchecked=(*upload.unchecked, gap))
    if outcome.undefined:
        remark = f"{upload.main} prints ?? for {listed(outcome.undefined)}. Add each \\label, or correct the \\ref."
        upload = upload._replace(remarks=(*upload.remarks, remark))
    return upload


def _failed(upload: Upload, outcome: Outcome, root: Path | None, engine: str) -> Upload:
    if root is None or outcome.is_late:
        return _unchecked(upload, f"{engine} did not finish it here ({outcome.error})")
    original = _original(root, upload.needed, engine)
    if original is None:
        return _unchecked(upload, f"it fails here ({outcome.error}), and your own folder is too large to try as well")
    if original.error:
        return _unchecked(
            upload, f"your own file also fails here, with {engine} and no shell escape ({original.error})"
        )
    problem = f"{root.name} compiles in its own folder, but its copy for the journal does not: {outcome.error}"
    return upload._replace(problems=(*upload.problems, problem))


def _unchecked(upload: Upload, reason: str) -> Upload:
    gap = f"Whether {upload.main} compiles by itself was not checked: {reason}."
    return upload._replace(unchecked=(*upload.unchecked, gap))


def _original(root: Path, needed: Iterable[Path], engine: str) -> Outcome | None:
    """It is compiled in a copy, because a document can write files wherever it runs."""
    home, size = Path(os.path.abspath(root.parent)), 0
    others = [Path(os.path.abspath(path)) for path in needed]
    top = Path(os.path.commonpath([home, *(path.parent for path in others)]))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "original"
        for count, path in enumerate(chain(others, _files_under(home, Path(scratch)))):
            if (size := size + path.stat().st_size) > _LARGEST_COPY or count > _MOST_FILES:
                return None
            copy = folder / path.relative_to(top)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        copy = folder / home.relative_to(top) / root.name
        # The author may run TeX at the project's top.
        tops = [str(above) for above in copy.parents if above.is_relative_to(folder)]
        paths = {
            name: os.pathsep.join([".", *tops, _from_anywhere(os.getenv(name, ""), home)]) for name in SEARCH_PATHS
        }
        return Typesetter(engine, copy, paths).build() if copy.is_file() else None


def _files_under(top: Path, scratch: Path) -> Iterator[Path]:
    for folder, below, names in os.walk(top, followlinks=True):
        below[:] = [name for name in below if not name.startswith(".") and name != scratch.name]
        paths = (Path(folder, name) for name in names)
        yield from (path for path in paths if os.path.isfile(path) and os.access(path, os.R_OK))


def _from_anywhere(search_path: str, top: Path) -> str:
    entries = search_path.split(os.pathsep)
    return os.pathsep.join(os.path.join(top, e) if e.startswith("..") else e for e in entries)


def _with_lists(upload: Upload, built: dict[str, bytes], lacking: str) -> Upload:
    name = f"{Path(upload.main).stem}.bbl"
    sources = (data for file, data in upload.files.items() if file == upload.main or file.endswith(".tex"))
    upload = upload._replace(files=latex_references.without_private_fields(upload.files | built))
    if any(file.endswith(".bbl") for file in built) or not any(map(_HAS_REFERENCES.search, sources)):
        return upload
    cause = f"{lacking} is not installed" if lacking else f"{upload.main} does not compile here"
    if name in upload.files:
        gap = f"{name} is your own, and was not built anew, because {cause}. See that it is up to date."
    else:
        gap = f"{name} was not built, because {cause}. Compile the paper, leave {name} beside it, and submit again."
    return upload._replace(unchecked=(*upload.unchecked, gap))

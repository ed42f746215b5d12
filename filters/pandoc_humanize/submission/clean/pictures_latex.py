"""Where LaTeX prints part of a picture, the upload gets a file with that part alone."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from pandoc_humanize.formats.latex import graphics, includes
from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.formats.latex.cuts import Cut, without
from pandoc_humanize.formats.latex.definitions import Macros, definitions
from pandoc_humanize.formats.latex.files import DRAWINGS, decoded, encoded, is_own, sources_in
from pandoc_humanize.formats.latex.graphics import Inclusion
from pandoc_humanize.formats.latex.project import Project
from pandoc_humanize.formats.pictures import Uncleanable
from pandoc_humanize.submission.clean import pictures_in_part
from pandoc_humanize.submission.upload import Upload


class Finder:
    """Finds a picture among an upload's files, as TeX would."""

    def __init__(self, upload: Upload, codes: list[Code], macros: Macros) -> None:
        self._files = upload.files
        folders = ["", *includes.search_path(codes, "graphicspath", macros)]
        self._folders = [posixpath.join(posixpath.dirname(upload.main), folder) for folder in folders]

    def picture(self, name: str) -> str | None:
        return self.file(name, ("",) if name.endswith(graphics.ENDINGS) else (*graphics.ENDINGS, ""))

    def file(self, name: str, endings: tuple[str, ...]) -> str | None:
        name = re.sub(r"^\\[A-Za-z]+\s*/?", "", name)  # a folder that a package defines
        candidates = [posixpath.join(folder, name + ending) for ending in endings for folder in self._folders]
        return file_named(candidates, self._files)


def file_named(candidates: list[str], files: dict[str, bytes]) -> str | None:
    """The first that is in a bundle. Failing that, the only file whose path ends as one of them does."""
    names = [posixpath.normpath(name) for name in candidates]
    if exact := next((name for name in names if name in files), None):
        return exact
    for ending in (*names, *map(posixpath.basename, names)):
        alike = [name for name in files if f"/{name}".endswith(f"/{ending}")]
        if len(alike) == 1:
            return alike[0]
    return None


def cut_to_what_prints(upload: Upload) -> Upload:
    upload = upload._replace(files={name: _as_tex_reads(data) for name, data in upload.files.items()})
    texts = sources_in(upload.files, upload.main)
    texts |= {name: decoded(data) for name, data in upload.files.items() if name.endswith(DRAWINGS)}
    project = Project({Path(name): text for name, text in texts.items()})
    codes = {name: project.live(text) for name, text in texts.items()}
    cutter = _Cutter(upload, list(codes.values()))
    # Inkscape's drawings show each page of their PDF, one over the other.
    own = [name for name, text in texts.items() if is_own(Path(name), text) and not name.endswith(".pdf_tex")]
    codes |= {name: cutter.rewritten(codes[name]) for name in own}
    unused = cutter.originals - set(cutter.still_shown(codes.values()))
    files = {name: data for name, data in upload.files.items() if name not in unused}
    files |= {name: encoded(codes[name].text) for name in own} | cutter.parts
    return upload._replace(files=files, problems=(*upload.problems, *dict.fromkeys(cutter.problems)))


def _as_tex_reads(data: bytes) -> bytes:
    if not data.startswith(b"%PDF"):
        return data
    from pandoc_humanize.formats.pictures import pdf

    return pdf.with_every_layer_on(data)


class _Cutter:
    def __init__(self, upload: Upload, codes: list[Code]) -> None:
        self._files, self._macros = upload.files, graphics.settled_macros(codes)
        self._finder = Finder(upload, codes, self._macros)
        self.parts: dict[str, bytes] = {}
        self.originals: set[str] = set()
        self.problems: list[str] = []

    def rewritten(self, code: Code) -> Code:
        code = graphics.written_out(code, self._macros)
        cuts = []
        for inclusion in self._inclusions(code):
            try:
                cuts += self._cuts(inclusion)
            except Uncleanable as error:
                self.problems.append(str(error))
        return without(code, cuts)

    def still_shown(self, codes: Iterable[Code]) -> Iterator[str]:
        for code in codes if self.originals else ():
            for inclusion in self._inclusions(graphics.written_out(code, self._macros, only_parts=False)):
                pattern = re.sub(r"(?:\\[A-Za-z]+ *|#+\d)+", "*", inclusion.name)
                if "*" in pattern:
                    yield from (name for name in self.originals if fnmatchcase(name, f"*{pattern}*"))
                elif not any(posixpath.basename(pattern) == posixpath.basename(name) for name in self.parts):
                    yield self._finder.picture(pattern) or ""

    def _inclusions(self, code: Code) -> Iterator[Inclusion]:
        """Without the blanks in a definition, which are filled in wherever it is used."""
        forms = [one.whole for one in definitions(code) if one.name in self._macros and graphics.is_written_out(one)]
        for inclusion in graphics.inclusions(code, self._macros):
            if inclusion.is_known or not any(start <= inclusion.span.start < end for start, end in forms):
                yield inclusion

    def _cuts(self, inclusion: Inclusion) -> list[Cut]:
        if not inclusion.is_known:
            if inclusion.window:
                raise pictures_in_part.unknown(inclusion.name, inclusion.window)
            return []  # a loop over files or pages
        file = self._finder.picture(inclusion.name)
        if not (file and self._files[file] and (inclusion.window or file.lower().endswith(".pdf"))):
            return []
        part = pictures_in_part.printed(self._files[file], file, inclusion.window, inclusion.pages)
        if part is None:
            return []
        self.originals.add(file)
        self.parts[inclusion.cut_name(file, part.picture.suffix)] = part.picture.data
        name = inclusion.cut_name(inclusion.name, part.picture.suffix)
        return [Cut(*inclusion.span, put=inclusion.arguments_for(name, part.trim))]

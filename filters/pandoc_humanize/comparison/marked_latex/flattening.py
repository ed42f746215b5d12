"""A LaTeX document as one text, without what its authors wrote for themselves."""

import posixpath
import re
from pathlib import Path

from pandoc_humanize.formats.latex import includes, preamble, privacy
from pandoc_humanize.formats.latex.code import Call, Code
from pandoc_humanize.formats.latex.cuts import Cut, without
from pandoc_humanize.formats.latex.definitions import Macros
from pandoc_humanize.formats.latex.files import DRAWINGS, decoded, sources_in
from pandoc_humanize.formats.latex.includes import Imports
from pandoc_humanize.formats.latex.project import Project
from pandoc_humanize.support.errors import HumanizeError

_LEFT_TO_TEX = ("includestandalone", "InputIfFileExists")
_LINE_END = re.compile(r"[ \t]*\n")


def flattened(files: dict[str, bytes], main: str) -> str:
    """Bytes that are not UTF-8 survive as surrogates, so the text keeps its encoding."""
    if main not in files:
        raise HumanizeError(f"{main}: is not among the LaTeX files to compare")
    version = _Version(files, main)
    code = privacy.ended(version.with_includes([main], ()))
    built_list = posixpath.splitext(main)[0] + ".bbl"
    if built_list in files and not any(name.endswith(".bib") for name in files):
        entries = version.code(built_list).text  # TeX would look for it under the copy's name
        lists = ((call, code.argument(call.end, "d")) for call in code.calls("bibliography"))
        code = without(code, (Cut(call.start, names.after, put=entries) for call, names in lists if names))
    return code.text


class _Version:
    def __init__(self, files: dict[str, bytes], main: str) -> None:
        self._files = files
        texts = {Path(name): _plain(text) for name, text in sources_in(files, main).items()}
        self._dialect = Project(texts).dialect
        visible = {path: privacy.visible(path, Code(text, self._dialect)) for path, text in texts.items()}
        self._cleaned = privacy.cleaned(visible).files
        self._macros = Macros(self._cleaned.values(), Path(main).stem)
        self._folders = includes.search_path(self._cleaned.values(), "input@path", self._macros)

    def code(self, name: str) -> Code:
        path = Path(name)
        if path not in self._cleaned:  # a file with an unusual ending
            code = privacy.visible(path, Code(_plain(decoded(self._files[name])), self._dialect))
            self._cleaned = privacy.cleaned(self._cleaned | {path: code}).files
        return self._cleaned[path]

    def with_includes(self, chain: list[str], imports: Imports) -> Code:
        """The last file of a chain, in which each includes the next."""
        code = self.code(chain[-1])
        calls = (call for call in code.calls(*includes.macro_names()) if call.name not in _LEFT_TO_TEX)
        cuts = list(filter(None, (self._included(code, call, chain, imports) for call in calls)))
        # In the one text, \endinput would end more than its own file.
        return without(code, cuts + [Cut(call.start, call.end, True) for call in code.calls("endinput")])

    def _included(self, code: Code, call: Call, chain: list[str], imports: Imports) -> Cut | None:
        if not (include := includes.read(code, call, self._macros)):
            return None
        imports = includes.imports_within(imports, include.folder, include.is_nested)
        path = includes.found_among(self._files, include.name, imports, self._folders, chain[0], chain[-1])
        if path is None or path.endswith(DRAWINGS):
            return None
        if path in chain:
            raise HumanizeError(f"{path}: includes itself")
        inner = self.with_includes([*chain, path], imports)
        text, begin = inner.text, preamble.begin_document(inner)
        if call.name.startswith("subfile") and begin and (document := inner.environments.get(begin.start)):
            text = inner.at(document.body)
        text = text.removesuffix("\n")
        if call.name == "include" and not code.masked.startswith("*", call.end):  # the starred form breaks no page
            text = f"\\clearpage\n{text}\n\\clearpage"
        elif not _LINE_END.match(code.text, include.end):  # two line ends would start a paragraph
            text += "\n"
        elif inner.masked.rstrip("\n").endswith("%"):  # it would take the space that this line's end makes
            text = text.removesuffix("%")
        return Cut(call.start, include.end, put=text)


def _plain(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))

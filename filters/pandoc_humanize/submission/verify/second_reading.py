"""A LaTeX source as it reads with its own class, and without the files that \\includeonly leaves out."""

import os
import re
import tempfile
from pathlib import Path

from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.formats.latex.typesetting import write_out
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.verify.sent import read_copy
from pandoc_humanize.support.errors import HumanizeError

_CLASS = "the-own-class"


def blocks_of(source: Document) -> list[Block] | None:
    """None if it has neither, or cannot be read so."""
    texts = {Path(os.path.abspath(name)): file.text for name, file in source.sources.files.items()}
    root = Path(os.path.abspath(source.job.name))
    classes = [text for path, text in texts.items() if path.suffix == ".cls"]
    left_out = _left_out([Code(text) for text in texts.values()])
    if not (classes or left_out):
        return None
    texts |= {root.parent / f"{name}.tex": "" for name in left_out}
    texts[root] = _with_class_as_package(Code(texts[root]))
    texts[root.with_name(f"{_CLASS}.sty")] = re.sub(r"\\endinput\b", "", "\n".join(classes))
    texts = {Path(os.path.normpath(path)): text for path, text in texts.items()}
    top = os.path.commonpath([path.parent for path in texts])
    with tempfile.TemporaryDirectory() as scratch:
        write_out({path.relative_to(top).as_posix(): text.encode() for path, text in texts.items()}, Path(scratch))
        try:
            return read_copy(source, scratch / root.relative_to(top)).manuscript.blocks
        except HumanizeError:
            return None


def _with_class_as_package(code: Code) -> str:
    """The reader follows a package that stands beside the paper."""
    names = (code.arguments(call.end, "od")[0][1] for call in code.calls("documentclass"))
    end = next((name.after for name in names if name), 0)
    return f"{code.text[:end]}\\usepackage{{{_CLASS}}}{code.text[end:]}"


def _left_out(codes: list[Code]) -> set[str]:
    wanted = _arguments(codes, "includeonly")
    if not wanted or any("\\" in names for names in wanted):
        return set()
    only = {_bare(name) for names in wanted for name in names.split(",")}
    return set(map(_bare, _arguments(codes, "include"))) - only


def _arguments(codes: list[Code], macro: str) -> list[str]:
    found = (code.argument(call.end, "d") for code in codes for call in code.calls(macro))
    return [re.sub(r"%.*", "", argument.text) for argument in found if argument]


def _bare(name: str) -> str:
    return name.strip().removesuffix(".tex")

"""The text in an uploaded source file: LaTeX, a bibliography, Typst and the like."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.formats.latex.files import STYLES, decoded, is_published
from pandoc_humanize.formats.latex.preamble import ENGINE_COMMENT
from pandoc_humanize.model.words.text import CITATION
from pandoc_humanize.submission.verify.contents.text import LOCAL_PATH, Showing, Text

_TYPED_REFERENCES = re.compile(r"(?s)\\begin\{(thebibliography|filecontents\*?)\}.*?\\end\{\1\}")
_CITE = re.compile(r"\\\w*[cC]ite\w*\*?(?:\s*\[[^\]]*\])*(?:\s*\{[^{}]*\})+")
_ACCENT = re.compile(r"\{?\\(?:[`'\"^~=.]|[cvuHkr](?=[ {])) ?(?:\{\\?(\w)\}|\\?(\w))\}?")
_ENTRY = re.compile(r"(?m)^[ \t]*@(\w+)\s*[{(]\s*([^\s,]*)")
_FIELD = re.compile(r"""(?:,|^)\s*([\w-]+)\s*=\s*(?=[{"\w])""")
_READING_NOTES = re.compile(
    r"(?i)abstract|annot(?:e|ation)|comments?|review|(?:research-)?notes|keywords|file|owner|groups|local.*|bdsk-.*"
)


def in_latex(name: str, data: bytes) -> Iterator[Text]:
    """Its comments, and its code for a search. What the code prints is for the reader to say."""
    text = decoded(data)
    if is_published(Path(name), text):
        return
    code = Code(text)
    changes_percent = re.search(r"\\catcode\s*(?:`\\?%|37\b)|\\@makeother\s*\\%", code.masked.replace("\\_", "\\%"))
    for start, end in code.comments:
        is_doubtful = changes_percent and not code.starts_line(start)
        # Latexdiff keeps the commands that it deleted, and its own notes, in comments.
        if not (is_doubtful or ENGINE_COMMENT.match(text, start) or "%DIF" in text[start:end]):
            yield Text(f"line {_line(text, start)}, a comment", text[start:end], Showing.UNPRINTED)
    for listed in _TYPED_REFERENCES.finditer(text):
        yield Text("its references", plain(listed[0]), Showing.REFERENCE)
    if not name.endswith(STYLES):
        text = _TYPED_REFERENCES.sub(lambda listed: "\n" * listed[0].count("\n"), text)
        text = _CITE.sub(lambda cite: CITATION + "\n" * cite[0].count("\n"), text)
        yield from in_paragraphs(plain(text))


def plain(latex: str) -> str:
    """With names spelled as a search for them would spell them."""
    latex = re.sub(r"\\(?:emph|text(?:it|bf|sc|rm)|mbox)\{([^{}]*)\}", r"\1", latex)
    return re.sub(r"\\-|\\(?=[&_])", "", _ACCENT.sub(r"\1\2", latex)).replace("~", " ")


def in_paragraphs(text: str) -> Iterator[Text]:
    line = 1
    for paragraph in re.split(r"(?<=\n)(?=[ \t\r]*\n)", text):
        yield Text(f"from line {line}", paragraph, Showing.MARKUP)
        line += paragraph.count("\n")


def in_bibliography(data: bytes, files: Mapping[str, bytes]) -> Iterator[Text]:
    """`files` are those of its project, which say what is cited and which fields are printed."""
    text = decoded(data)
    project = "\n".join(decoded(one) for name, one in files.items() if name.endswith((".tex", ".typ", *STYLES))).lower()
    cites_all = re.search(r"\\nocite\s*\{[^{}]*\*|full: *true", project)
    starts = list(_ENTRY.finditer(text))
    yield Text("line 1, a comment", text[: starts[0].start() if starts else None], Showing.UNPRINTED)
    for start, following in zip(starts, [*starts[1:], None], strict=False):
        kind, key = start[1].lower(), start[2].lower()
        entry = text[start.end() : following.start() if following else None]
        place = f"line {_line(text, start.start())}"
        is_named = key in project or text.lower().count(key) > 1 or re.search(r"(?i)\bids\s*=", entry)
        if kind == "comment" or not (kind in ("string", "preamble") or cites_all or is_named):
            yield Text(f"{place}, which nothing cites", f"{key} {entry}", Showing.UNPRINTED)
            continue
        _, *fields = _FIELD.split(entry)
        for name, value in zip(fields[::2], fields[1::2], strict=True):
            is_asked_for = re.search(rf"field\s*\{{{re.escape(name.lower())}\}}|keyword\s*=|annot", project)
            is_private = (_READING_NOTES.fullmatch(name) and not is_asked_for) or LOCAL_PATH.search(value)
            showing = Showing.UNPRINTED if is_private else Showing.REFERENCE
            yield Text(f"{place}, the {name} of {start[2]}", plain(value), showing)


def _line(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1

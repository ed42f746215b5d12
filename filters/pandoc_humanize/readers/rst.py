"""reStructuredText, through pandoc, with positions."""

import os
import re
from functools import partial
from typing import TYPE_CHECKING

from pandoc_humanize.formats import excerpts, rst
from pandoc_humanize.formats.blanking import blank
from pandoc_humanize.formats.pandoc import process as pandoc_process
from pandoc_humanize.model.manuscript import Exemption, Unread
from pandoc_humanize.model.markup import Anchor
from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.readers.alignment import align
from pandoc_humanize.readers.coverage import Coverage
from pandoc_humanize.readers.joined_text import JoinedText, View, as_lines, edited, excerpt
from pandoc_humanize.readers.markdown.reader import place_comments
from pandoc_humanize.readers.pandoc import ast_reader
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import Sources, beside
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

if TYPE_CHECKING:
    from pandoc_humanize.model.people.byline import Byline

_INCLUDE = lazy.regex(r"(?m)^\.\. include:: *(\S[^\r\n]*?)[ \t\r]*$((?:\n[ \t]+:[^\n]*)*)")
_EXTERNAL = lazy.regex(r"(?m)^([ \t]*)\.\. (?:csv-table|raw|include)::[^\r\n]*(?:\r?\n\1[ \t]+:[^\r\n]*)*")
_SUPPRESSION = lazy.regex(r"(?m)^([ \t]*)\.\. +(humanize[^\r\n]*)")
# Pandoc keeps only some of these, and which depends on its version.
_LABEL = lazy.regex(r":label:`([^`\n]+)`|:(?:label|name): +(\S+)|\n\.\. _([^\n]+):[ \t\r]*(?=\n)")
_FIELD = lazy.regex(r"(?m)^:(\w+):(.*(?:\n[ \t]+\S.*)*)")
_INDENTED_LINES = r"(?:\n\1[ \t]+[^\n]*|\n[ \t\r]*(?=\n\1[ \t]))*"
_COMMENT_OR_TARGET = rf"^([ \t]*)\.\.(?![ \t]+(?:[\w:-]+::|\[))(?:[ \t][^\n]*)?{_INDENTED_LINES}"
_WITH_UNPRINTED_ARGUMENT = r"(?:figure|image|code|code-block|container|class|role)::[^\n]*"
_DIRECTIVE_OR_NOTE = rf"^[ \t]*\.\. (?:{_WITH_UNPRINTED_ARGUMENT}|[\w:-]+::|\[[^\]]*\])"
_OPTION = r"^[ \t]+:[\w-]+:[^\n]*"
_ROLE = r"(?::[\w-]+)+:(?=`)"
_LINK_ADDRESS = r"<[^<>\s]+>(?=`_)"
_NOTE_MARK = r"\[(?:#\w*|\*)\]_"
_DROPPED = lazy.regex(
    any_of(_COMMENT_OR_TARGET, _DIRECTIVE_OR_NOTE, _OPTION, _ROLE, _LINK_ADDRESS, _NOTE_MARK), re.MULTILINE
)


def gather(name: str, sources: Sources) -> tuple[JoinedText, list[Unread]]:
    """A document with its includes written in, and those that are missing."""
    joined, unread = JoinedText(), list[Unread]()
    _join([sources.open(name)], sources, joined, unread)
    return joined, unread


def read(name: str, sources: Sources) -> Reading:
    joined, unread = gather(name, sources)
    whole = View(SourceFile(name, ""), joined)
    spans = [(markup.start, markup.end) for markup in rst.switched_off(whole.text)]
    hidden = [Exemption("hidden text", whole.text[start:end], joined.position(start, end)) for start, end in spans]
    joined = edited(whole, [(*span, "..") for span in spans]).parts
    text = joined.text

    def without_external(match: re.Match[str]) -> str:
        if not re.search(r":(?:file|url):|include::", match[0]):
            return match[0]
        position = joined.position(*match.span())
        unread.append(Unread("content from another file or address", match[0].split("\n")[0].strip(), position))
        return ""

    prepared = _EXTERNAL.sub(without_external, text)
    # Pandoc drops a figure's caption if the blank line before it holds white space.
    prepared = re.sub(r"(?m)^[ \t]+(?=\r?$)", "", prepared)
    prepared = _SUPPRESSION.sub(r"\n\1.. raw:: html\n\n\1   <!-- \2 -->\n", prepared)
    draft = ast_reader.read(pandoc_process.parse(prepared.encode("utf-8"), "rst", name, "--standalone"))
    draft.unread += unread
    draft.exemptions.append(lambda: hidden)
    draft.markup.bylines.insert(0, partial(_write_down_byline, text))
    draft.markup.anchors += _anchors(text)
    coverage, dropped = Coverage(text, joined.position), list(_DROPPED.finditer(text))
    for match in dropped:
        is_comment = match[1] is not None and not re.match(r"\s*\.\. +[|_]", match[0])
        coverage.pass_over("comment" if is_comment else "markup", [match.span()])
    blanked = blank(text, [match.span() for match in dropped])
    notes = [match.span() for match in re.finditer(r"(?m)^\.\. \[[#*\d][^\n]*(?:\n+[ \t]+[^\n]+)*", text)]
    blocks = [block for block in draft.blocks if block.origin]
    read_notes = align([block for block in blocks if block.origin.is_note], blanked, notes, joined)
    coverage.read += read_notes
    coverage.read += align(
        [block for block in blocks if not block.origin.is_note], blank(blanked, notes), [(0, len(text))], joined
    )
    coverage.pass_over("footnote that is never cited", [span for span in notes if not _is_read(span, read_notes)])
    coverage.pass_over("metadata", [field.span() for field in _FIELD.finditer(text)])
    coverage.settle(draft, "pandoc leaves this out")
    place_comments(draft, [(match[2], *match.span()) for match in _SUPPRESSION.finditer(text)], joined)
    return Reading(draft)


def _is_read(note: tuple[int, int], read: list[tuple[int, int]]) -> bool:
    return any(note[0] <= start < note[1] for start, _ in read)


def _anchors(text: str) -> list[Anchor]:
    """Each label as typed, and as pandoc spells it in a link."""
    labels = [(found[1] or found[2] or found[3]).strip("`") for found in _LABEL.finditer(text)]
    return [Anchor(name) for label in labels for name in (label, label.lower().replace(" ", "-"))]


def _write_down_byline(text: str, byline: "Byline") -> None:
    """Each author's fields follow their name. Pandoc keeps only one field of each kind."""
    for field in _FIELD.finditer(text):
        name, value = field[1].lower(), " ".join(field[2].split())
        if name == "author" and value:
            byline.add_author(value)
        elif name == "authors":
            byline.add_names(value)
        elif name in ("institution", "organization", "affiliation"):
            byline.add_affiliation(value, authors=byline.authors[-1:])
        elif name in ("email", "contact"):
            byline.add_emails(value, byline.authors[-1:])
        elif name == "corresponding" and byline.authors:
            byline.authors[-1].is_corresponding = True


def _join(chain: list[SourceFile], sources: Sources, joined: JoinedText, unread: list[Unread]) -> None:
    file, done = as_lines(chain[-1]), 0
    for match in _INCLUDE.finditer(file.text):
        joined.add(file, done, match.start())
        done, path = match.end(), beside(file, match[1])
        if match[1].startswith("<") or re.search(":(?:literal|code):", match[2]):
            continue  # docutils' own character sets, or code
        if os.path.isfile(path):
            included = as_lines(sources.include(path, chain))
            part = excerpt(included, excerpts.chosen(included.text, rst.options_in(match[2]), included.name))
            _join([*chain, part], sources, joined, unread)
            joined.add_break()
        else:
            unread.append(Unread(f"the included file {match[1]} is missing", "", file.position(*match.span())))
    joined.add(file, done, len(file.text))

"""Word files, through pandoc. It is given only what the file prints, in a form that it reads rightly."""

import re

from pandoc_humanize.formats.pandoc import process as pandoc_process
from pandoc_humanize.formats.word.cleaning import keep_printed
from pandoc_humanize.formats.word.comments import comments_in, remove_comment_marks
from pandoc_humanize.formats.word.notes import note_parts
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.paragraphs import paragraphs_in, text_of
from pandoc_humanize.formats.word.styles import Styles
from pandoc_humanize.model.blocks import Block, Style
from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.readers.alignment import align
from pandoc_humanize.readers.joined_text import JoinedText
from pandoc_humanize.readers.pandoc import ast_reader
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import Sources
from pandoc_humanize.readers.word import appearance
from pandoc_humanize.readers.word.citations import mark_citations, restore_citations
from pandoc_humanize.readers.word.editable_text import NOTES_START, word_text
from pandoc_humanize.readers.word.left_out import account_for


def read(data: bytes, name: str) -> Reading:
    package = Package(data, name, text_only=True)
    styles = Styles(package.root_of("styles"))
    possible_directives = {comment.id for comment in comments_in(package) if "humanize" in comment.text.lower()}
    remove_comment_marks(package, kept_ids=possible_directives)
    unprinted = keep_printed(package)
    roots = [package.tree(part) for part in (package.main, *note_parts(package))]
    citations = mark_citations(roots)

    indented, looks = set[str](), dict[str, str]()
    for paragraph in (paragraph for root in roots for paragraph in paragraphs_in(root)):
        opening = _opening(text_of(paragraph))
        if appearance.is_indented(paragraph, styles):
            indented.add(opening)
        if look := appearance.look_of(paragraph, styles):
            looks[opening] = look
        appearance.name_heading(paragraph, styles)
    appearance.simplify(roots, styles)

    # Pandoc gives comments only when it is asked for all changes.
    draft = ast_reader.read(pandoc_process.parse(package.saved(), "docx", name, "--track-changes=all"))
    for block in draft.blocks:
        opening = _opening(block.shown())
        if opening in looks:
            block.styles.append(Style(looks[opening], 0, len(block.text)))
        block.is_indented = opening in indented
        block.file, block.is_as_typed = name, True
        restore_citations(block, citations)
    account_for(draft, package, roots, unprinted, name)
    return Reading(draft)


def read_for_editing(name: str, sources: Sources) -> Reading:
    file = sources.open_extracted(name, word_text(sources.data(name), name))
    reading = read(sources.encoded(name), name)
    tie_to_runs(reading.draft.blocks, file)
    return reading


def tie_to_runs(blocks: list[Block], file: SourceFile) -> None:
    """Give blocks their places in the text of a Word file."""
    joined, notes = JoinedText(), file.text.index(NOTES_START)
    joined.add(file, 0, len(file.text))
    has_notes = bool(file.text[notes:].strip("\0\n\f "))
    in_notes = {block for block in blocks if has_notes and block.origin and block.origin.is_note}
    align([block for block in blocks if block not in in_notes], file.text, [(0, notes)], joined)
    align([block for block in blocks if block in in_notes], file.text, [(notes, len(file.text))], joined)


def _opening(text: str) -> str:
    """Its first letters: enough to know a paragraph again after pandoc has read it."""
    return re.sub(r"[\W\d_]+", "", text)[:40]

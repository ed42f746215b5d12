"""The title page: who wrote the manuscript, its counts, and whatever blinding took out."""

import io
import re
from datetime import datetime, timezone
from itertools import count
from typing import Any

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Inches, Pt, RGBColor

from pandoc_humanize.checks.journal_counts import Count
from pandoc_humanize.formats.word.elements import drop, every
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.people.byline import Author
from pandoc_humanize.model.structure.front_matter import FrontMatter
from pandoc_humanize.model.structure.labelled_text import pieces
from pandoc_humanize.model.structure.titles import title_key
from pandoc_humanize.readers.document import Document
from pandoc_humanize.settings.journals import Journal
from pandoc_humanize.submission.byline import Byline
from pandoc_humanize.submission.parts import Draft
from pandoc_humanize.submission.render import building
from pandoc_humanize.submission.render.word.options import Styles
from pandoc_humanize.submission.upload import BYLINE, Passage, Upload
from pandoc_humanize.support.resources import word_lists

_FONT = "Times New Roman"
_SIZES = {"Normal": 12, "Title": 16, "Heading 1": 12}  # in points
_CORRESPONDING = "*"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def missing(front: FrontMatter) -> list[str]:
    """What a title page needs and the manuscript does not state."""
    gaps = [] if front.title else ["states no title"]
    gaps += [] if front.authors else ["names no authors"]
    unplaced = [author.name for author in front.authors if not author.affiliations]
    if not _affiliations(front):
        gaps.append("states no affiliations")
    elif unplaced and not _share_one_affiliation(front):
        gaps.append(f"ties no affiliation to {', '.join(unplaced)}")
    corresponding = _corresponding(front)
    gaps += [] if corresponding else ["names no corresponding author"]
    gaps += [f"gives no email for the corresponding author, {a.name}" for a in corresponding if not a.email]
    return [f"The manuscript {gap}." for gap in gaps]


def wanted_statements(manuscript: Manuscript, journal: Journal) -> list[Passage]:
    """Copies of the statements that this journal wants on the title page."""
    passages = []
    for name in journal.wants("title-page-statements", ()):
        statement = word_lists("required-statements")[name]
        heading = re.compile(statement["heading"], re.IGNORECASE)
        for block in manuscript.blocks:
            if block.kind == BlockKind.HEADING:
                continue
            if heading.search(title_key(block.section.title)):
                passages.append(Passage(block.section.title, (block.shown(),)))
            elif heading.search((piece := pieces(block)[0]).label):
                label = block.shown(0, piece.text_start).strip(" :.")
                passages.append(Passage(label, (block.shown(piece.text_start).lstrip(" :."),)))
    return passages


def build(front: FrontMatter, counts: list[Count], removed: list[Passage]) -> bytes:
    page = _blank_page(front.title)
    if front.title:
        _add(page, front.title, "Title")
    _add_byline(page, front)
    if corresponding := _corresponding(front):
        _add(page, "Corresponding authors" if corresponding[1:] else "Corresponding author", "Heading 1")
        for author in corresponding:
            email = [f"Email: {author.email}"] if author.email else []
            _add(page, "\n".join([_CORRESPONDING + author.name, *author.affiliations[:1], *email]))
    if front.keywords:
        _add(page, "Keywords", "Heading 1")
        _add(page, "; ".join(front.keywords))
    if known := [count for count in counts if count.value is not None]:
        _add(page, "Counts", "Heading 1")
        _add(page, "\n".join(f"{count.name[:1].upper()}{count.name[1:]}: {count.value:,}" for count in known))
    for heading, paragraphs in _by_heading(removed, "\n".join(paragraph.text for paragraph in page.paragraphs)).items():
        _add(page, heading, "Heading 1")
        for paragraph in paragraphs:
            _add(page, paragraph)
    saved = io.BytesIO()
    page.save(saved)
    return saved.getvalue()


def _by_heading(removed: list[Passage], shown: str) -> dict[str, list[str]]:
    """A supplement repeats the manuscript's statements, and most of a byline is on the page already."""
    known = _words(shown) | {"and", "e", "mail", "to", "correspondence", "authors", "affiliations"}
    sections: dict[str, list[str]] = {}
    for heading, paragraphs in removed:
        earlier = sections.get(heading, [])
        if new := [text for text in paragraphs if text not in earlier and (heading != BYLINE or _words(text) - known)]:
            sections[heading] = earlier + new
    return sections


def _words(text: str) -> set[str]:
    """Without the marks that lead to affiliations."""
    return set(re.findall(r"[^\W\d_]{2,}|\d{3,}", re.sub("[²³¹\u02b0-\u02ff\u1d2c-\u1dbf⁰-ⁿ]", " ", text.lower())))


def _affiliations(front: FrontMatter) -> list[str]:
    """Numbered as journals do: in the order of the authors."""
    return list(dict.fromkeys([*(place for a in front.authors for place in a.affiliations), *front.affiliations]))


def _share_one_affiliation(front: FrontMatter) -> bool:
    is_tied = [bool(author.affiliations) for author in front.authors]
    return len(_affiliations(front)) == 1 and (all(is_tied) or not any(is_tied))


def _corresponding(front: FrontMatter) -> list[Author]:
    """Where none is marked, a sole author is the one, or the only one who gives an email."""
    reachable = [author for author in front.authors if author.email or len(front.authors) == 1]
    return [author for author in front.authors if author.is_corresponding] or (reachable if not reachable[1:] else [])


def _add_byline(page: Any, front: FrontMatter) -> None:
    places, corresponding = _affiliations(front), _corresponding(front)
    is_numbered = not _share_one_affiliation(front)
    if front.authors:
        line = page.add_paragraph()
        line.alignment = WD_ALIGN_PARAGRAPH.CENTER
        for author in front.authors:
            line.add_run(_printable(f", {author.name}" if line.runs else author.name))
            numbers = sorted({places.index(place) + 1 for place in author.affiliations if is_numbered})
            if marks := [*map(str, numbers), *([_CORRESPONDING] if author in corresponding else [])]:
                line.add_run(",".join(marks)).font.superscript = True
    for number, place in enumerate(places, 1):
        line = page.add_paragraph()
        if is_numbered:
            line.add_run(f"{number} ").font.superscript = True
        line.add_run(_printable(place))


def _blank_page(title: str) -> Any:
    """Python-docx's template, without its colours, its picture of a page and its author."""
    page = docx.Document()
    page.sections[0].left_margin = page.sections[0].right_margin = Inches(1)
    for name, size in _SIZES.items():
        style = page.styles[name]
        drop(*every(style.element, "rPr pBdr contextualSpacing"))
        style.font.name, style.font.size, style.font.bold = _FONT, Pt(size), name != "Normal"
        style.font.color.rgb = RGBColor(0, 0, 0)
        style.paragraph_format.space_before = Pt(14 if name == "Heading 1" else 0)
        style.paragraph_format.space_after = Pt(14 if name == "Title" else 6)
    page.styles["Title"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
    relations = page.part.package.rels
    for key in [key for key, relation in relations.items() if relation.reltype.endswith("/thumbnail")]:
        del relations[key]
    properties = page.core_properties
    properties.author = properties.comments = ""
    properties.title = _printable(title)[:255]  # the longest that python-docx takes
    properties.created = properties.modified = datetime.now(timezone.utc)
    return page


def _add(page: Any, text: str, style: str | None = None) -> None:
    page.add_paragraph(_printable(text), style)


def _printable(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


def made(drafts: list[Draft], byline: Byline, removed: list[Passage]) -> Upload:
    """Beside the author's own title page, it holds only what that page lacks."""
    manuscript, document = drafts[0]
    assert document and document.config.journal and manuscript.result
    front = byline.front
    moved = {passage.heading.lower() for passage in removed}
    wanted = wanted_statements(document.manuscript, document.config.journal)
    passages = [*removed, *(passage for passage in wanted if passage.heading.lower() not in moved)]
    if byline.own_page:
        shown = "\n".join(block.shown() for block in byline.own_page.manuscript.blocks)
        lacking = [Passage(heading, tuple(lines)) for heading, lines in _by_heading(passages, shown).items()]
        name = _free_name("title-page-additions", drafts)
        files = {name: build(FrontMatter(front.title, [], [], [], []), [], lacking)} if lacking else {}
        return Upload(name if files else "", files)
    if not (front.title or front.authors or removed):
        return Upload("", {}, unchecked=("No title page was made, since the manuscript has no title or authors.",))
    name = _free_name("title-page", drafts)
    gaps = tuple(f"{gap} {name} lacks that too." for gap in missing(front))
    return Upload(name, {name: build(front, list(manuscript.result.limits), passages)}, unchecked=gaps)


def of_the_author(drafts: list[Draft], own_page: Document) -> Upload:
    built = building.built(own_page, Styles(), to_word=True, with_byline=True)
    name = _free_name("title-page", drafts)
    problems = tuple(f"in its title page, {own_page.job.title}, {problem}" for problem in built.problems)
    return Upload(name, {name: built.files[built.main]} if built.is_word else {}, built.needed, problems)


def _free_name(stem: str, drafts: list[Draft]) -> str:
    taken = {name.lower() for draft in drafts for name in draft.part.upload.files}
    names = (f"{stem}.docx" if number == 1 else f"{stem}-{number}.docx" for number in count(1))
    return next(name for name in names if name not in taken)

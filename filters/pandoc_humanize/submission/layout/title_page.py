"""The title page: who wrote the manuscript, its counts, and whatever blinding took out."""

import re
from collections.abc import Sequence
from itertools import count

from pandoc_humanize.checks.journal_counts import Count
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.markup import WrittenGrid
from pandoc_humanize.model.people.byline import CORRESPONDENCE
from pandoc_humanize.model.people.printed import Run, adds_to
from pandoc_humanize.model.structure.front_matter import FrontMatter
from pandoc_humanize.model.structure.labelled_text import pieces
from pandoc_humanize.model.structure.titles import title_key
from pandoc_humanize.model.words.text import EMAIL
from pandoc_humanize.readers.document import Document
from pandoc_humanize.settings.journals import Journal
from pandoc_humanize.submission.byline import Byline
from pandoc_humanize.submission.layout.title_page_file import written
from pandoc_humanize.submission.layout.title_page_lines import byline_lines, text_in, title_lines
from pandoc_humanize.submission.parts import Draft
from pandoc_humanize.submission.render import building
from pandoc_humanize.submission.render.word.options import Styles
from pandoc_humanize.submission.upload import BYLINE, RUNNING_HEADS, Passage, Upload
from pandoc_humanize.support.resources import word_lists

_KEY = re.compile(r"(?:^|, *)[a-z]+ ?= ?")
_LINK = re.compile(r" ?<https?://[^<> ]*/(?P<last>[\w-]+)/?>")


def made(drafts: list[Draft], byline: Byline, removed: list[Passage], is_blind: bool) -> Upload:
    """Beside the author's own title page, it holds only what that page lacks."""
    manuscript, document = drafts[0]
    assert document and document.config.journal and manuscript.result
    front, titles = byline.front, title_lines(byline.front)
    moved = {passage.heading.lower() for passage in removed}
    wanted = wanted_statements(document.manuscript, document.config.journal)
    passages = [*removed, *(passage for passage in wanted if passage.heading.lower() not in moved)]
    passages = [_with_references(passage, document.manuscript) for passage in passages]
    if byline.own_page:
        return _additions(drafts, byline.own_page, passages, is_blind)
    if not (front.title or front.authors or removed):
        return Upload("", {}, unchecked=("No title page was made, since the manuscript has no title or authors.",))
    lines = byline_lines(front, _grids(document))
    shown = text_in([*titles, *lines])
    keywords = [Passage("Keywords", ("; ".join(front.keywords),))] if front.keywords else []
    passages = [*keywords, *_counts(manuscript.result.limits), *_not_yet_shown(passages, shown, front)]
    name = _free_name("title-page", drafts)
    gaps = tuple(f"The manuscript {gap}. {name} lacks that too." for gap in _missing(front, shown))
    return Upload(name, {name: written(titles, lines, passages)}, unchecked=gaps)


def _additions(drafts: list[Draft], own_page: Document, passages: list[Passage], is_blind: bool) -> Upload:
    document = drafts[0].document
    assert document
    page, front = own_page.manuscript, document.manuscript.front_matter
    titles = title_lines(front)
    shown = text_in([*byline_lines(page.front_matter, []), *([Run(block.shown())] for block in page.blocks)])
    # Blinding leaves the title, but not the notes on it.
    notes = [list(run.note) for title in titles for run in title if run.note]
    lines = [line for line in (*byline_lines(front, _grids(document)), *notes) if adds_to(shown, text_in([line]))]
    lines = lines if is_blind else []
    passages = _not_yet_shown(passages, f"{shown}\n{text_in(lines)}", front)
    if not (lines or passages):
        return Upload("", {})
    name = _free_name("title-page-additions", drafts)
    unmarked = [[run for run in title if not run.note] for title in titles]
    remark = f"{name} holds what belongs with the title page, and is not on yours. Upload it for the editor alone."
    return Upload(name, {name: written(unmarked, lines, passages)}, remarks=(remark,))


def _grids(document: Document) -> list[WrittenGrid]:
    return [grid for table in document.manuscript.markup.floats for grid in table.grids]


def _missing(front: FrontMatter, shown: str) -> list[str]:
    """What a title page needs and this one does not state."""
    gaps = [] if front.title else ["states no title"]
    gaps += [] if front.authors else ["names no authors"]
    unplaced = [author.name for author in front.authors if not author.affiliations]
    if not front.affiliations:
        gaps.append("states no affiliations")
    elif unplaced and front.is_composed:
        gaps.append(f"ties no affiliation to {', '.join(unplaced)}")
    is_marked = any(author.is_corresponding for author in front.authors) or CORRESPONDENCE.search(shown)
    if not is_marked and len(front.authors) != 1 and len(set(EMAIL.findall(shown))) != 1:
        gaps.append("names no corresponding author")
    elif "@" not in shown:
        gaps.append("gives no email for the corresponding author")
    return gaps


def _counts(counts: Sequence[Count]) -> list[Passage]:
    lines = [f"{one.name[:1].upper()}{one.name[1:]}: {one.value:,}" for one in counts if one.value is not None]
    return [Passage("Counts", ("\n".join(lines),))] if lines else []


def _not_yet_shown(passages: list[Passage], shown: str, front: FrontMatter) -> list[Passage]:
    """A supplement repeats the manuscript's statements, and most of a byline is on the page already."""
    sections: dict[str, list[str]] = {}
    initials = " ".join("".join(filter(str.isupper, author.name)) for author in front.authors)
    for heading, paragraphs in passages:
        for text in paragraphs:
            if heading in (BYLINE, RUNNING_HEADS):
                text = _without_known_addresses(_without_markup(text, shown), front)
                is_new = adds_to(f"{shown} {initials}", text)
            else:  # "None" says something new under each heading
                is_repeated = len(text.split()) > 1 and _letters(text) in _letters(shown)
                is_new = not is_repeated and _plain(text) not in map(_plain, sections.get(heading, []))
            if is_new:
                sections.setdefault(heading, []).append(text)
                shown += f"\n{text}" if heading == BYLINE else ""
    return [Passage(heading, tuple(paragraphs)) for heading, paragraphs in sections.items()]


def _plain(text: str) -> str:
    """A link is the same however its address opens."""
    return re.sub(r"^(?:https?://)?(?:www\.)?", "", text).rstrip("/")


def _without_known_addresses(text: str, front: FrontMatter) -> str:
    """Of an author's typed entry, the page lacks only what stands before the addresses, such as an ORCID."""
    if not any(text.startswith(author.name) for author in front.authors):
        return text
    while place := next((place for place in front.affiliations if place and text.endswith(f" {place}")), ""):
        text = text.removesuffix(place).rstrip(" ,;·")
    return text


def _without_markup(text: str, shown: str) -> str:
    """Without a class's keys, and without a link to a profile whose name or number the page has."""
    text = _KEY.sub(", ", text).removeprefix(", ")
    words = set(re.findall(r"[\w-]+", shown))
    return _LINK.sub(lambda link: "" if link["last"] in words else link[0], text)


def _with_references(passage: Passage, manuscript: Manuscript) -> Passage:
    """Text that is moved out of LaTeX has a label where a number prints. A section is named by its heading."""
    paragraphs = passage.paragraphs
    for one in manuscript.cross_references:
        block = one.target.block if one.target else None
        heading = f"“{block.shown().strip()}”" if block and block.kind == BlockKind.HEADING else ""
        printed = one.number or heading
        atom = one.block.atoms.get(one.end - 1)
        if not (one.block.syntax == "tex" and one.label and printed and atom):
            continue
        if atom.has_prefix and one.number:
            printed = f"{one.kind.value.capitalize()} {printed}"
        # A label may be an ordinary word, so the words before it must match too.
        before = r"\W*".join(re.findall(r"\w+", one.block.text[: one.end - 1])[-2:])
        label = rf"(?:{re.escape(atom.shown)}|{re.escape(one.label)}(?![\w-]))"
        use = re.compile(rf"({before or '^'}\W*?){label}")
        paragraphs = tuple(use.sub(r"\g<1>" + printed.replace("\\", r"\\"), text) for text in paragraphs)
    return passage._replace(paragraphs=paragraphs)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).lower()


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


def of_the_author(drafts: list[Draft], own_page: Document) -> Upload:
    built = building.built(own_page, Styles(), to_word=True, with_byline=True)
    name = _free_name("title-page", drafts)
    problems = tuple(f"in its title page, {own_page.job.title}, {problem}" for problem in built.problems)
    return Upload(name, {name: built.files[built.main]} if built.is_word else {}, built.needed, problems)


def _free_name(stem: str, drafts: list[Draft]) -> str:
    taken = {name.lower() for draft in drafts for name in draft.part.upload.files}
    names = (f"{stem}.docx" if number == 1 else f"{stem}-{number}.docx" for number in count(1))
    return next(name for name in names if name not in taken)

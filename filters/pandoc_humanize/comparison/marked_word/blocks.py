"""Walk two versions side by side, and track each difference in the new one."""

from collections.abc import Callable
from functools import partial

from pandoc_humanize.comparison.marked_word import tables
from pandoc_humanize.comparison.marked_word.alignment import Item, aligned
from pandoc_humanize.comparison.marked_word.carrying import Carrier
from pandoc_humanize.comparison.marked_word.paragraphs import DELETED, INSERTED, KEPT, Entry, fill, formatting
from pandoc_humanize.comparison.marked_word.regrouping import OLD, regrouped, with_common_end
from pandoc_humanize.comparison.marked_word.tokens import Token, emphasis, tokens_of
from pandoc_humanize.comparison.marked_word.version import AUTHOR, Story, Version
from pandoc_humanize.comparison.marked_word.wording import Stretch, stretches
from pandoc_humanize.formats.word.elements import Element, find, holds, make, members, tags, value, w
from pandoc_humanize.formats.word.notes import NOTE_KINDS, NOTE_MARKS
from pandoc_humanize.formats.word.properties import ensure
from pandoc_humanize.formats.word.revisions import change, track_paragraph_mark
from pandoc_humanize.formats.word.styles import style_id_of

_BODY_STYLES = ("Normal", "BodyText", "FirstParagraph", "Compact")  # pandoc picks among these by position
_PROPERTIES = tags("tblPr tblGrid tblPrEx trPr tcPr")


def mark_changes(old: Version, new: Version) -> None:
    carrier = Carrier(old, new)
    _Text(old.main, new.main, carrier).compare(old.body, new.body)
    carrier.finish_lists()


class _Text:
    """The comparison of the main text, or of one note."""

    def __init__(self, old: Story, new: Story, carrier: Carrier) -> None:
        self._old, self._new, self._carrier = old, new, carrier
        self._read: dict[Element, list[Token]] = {}

    def _tokens(self, paragraph: Element, is_old: bool) -> list[Token]:
        if paragraph not in self._read:
            self._read[paragraph] = tokens_of(paragraph, self._old if is_old else self._new)
        return self._read[paragraph]

    def _words(self, paragraph: Element, is_old: bool) -> list[str]:
        return [t.text.lower() or t.key for t in self._tokens(paragraph, is_old) if t.is_object or t.text[0].isalnum()]

    def item(self, elements: list[Element], is_old: bool) -> Item:
        paragraphs = [paragraph for element in elements for paragraph in element.iter(w("p"))]
        key = "".join(token.key for paragraph in paragraphs for token in self._tokens(paragraph, is_old))
        return Item(key, frozenset(word for paragraph in paragraphs for word in self._words(paragraph, is_old)))

    def _block_item(self, block: Element, is_old: bool) -> Item:
        item = self.item([block], is_old)
        if block.tag == w("tbl"):
            return item._replace(family="table", look=f"{len(tables.cells_of(tables.rows_of(block)[0]))} columns")
        role = (self._old if is_old else self._new).version.role(block)
        # Unrelated prose reads best as one paragraph struck out and another added.
        is_short = len(item.words) < 8 and not any(token.is_object for token in self._tokens(block, is_old))
        return item._replace(look=f"{role} {bool(item.words)}" if is_short or role != "text" else "")

    def compare(self, old: Element, new: Element) -> None:
        """Two bodies, cells or notes."""
        before, after = list(members(old, "p tbl")), list(members(new, "p tbl"))

        def joinable_words(side: int, index: int) -> list[str] | None:
            block, story = (before[index], self._old) if side == OLD else (after[index], self._new)
            is_plain = block.tag == w("p") and story.version.role(block) == "text" and find(block, "pPr/sectPr") is None
            return self._words(block, side == OLD) if is_plain else None

        def words_without_notes(side: int, index: int) -> list[str] | None:
            """Where a paragraph with a note is joined to the one before, pandoc reads that one into the note."""
            block = (before if side == OLD else after)[index]
            return None if holds(block, NOTE_MARKS) else joinable_words(side, index)

        steps = aligned([self._block_item(b, True) for b in before], [self._block_item(b, False) for b in after])
        place: Callable[[Element], None] = partial(new.insert, len(new.findall(w("tcPr"))))
        for step in with_common_end(regrouped(steps, words_without_notes), joinable_words):
            olds, news = [before[i] for i in step.old], [after[j] for j in step.new]
            if olds and news and olds[0].tag == w("p"):
                self._compare_paragraphs(olds, news)
            elif olds and news and tables.can_pair(olds[0], news[0]):
                tables.compare_tables(olds[0], news[0], self)
            else:
                for block in olds:
                    place(gone := self._deleted(block))
                    place = gone.addnext
                for block in news:
                    self._insert(block)
            if news:
                place = news[-1].addnext
        _keep_tables_apart(new)

    def insert_all(self, container: Element) -> None:
        for block in list(members(container, "p tbl")):
            self._insert(block)

    def _insert(self, block: Element) -> None:
        if block.tag == w("tbl"):
            tables.insert_table(block, self)
        else:
            self._write([Stretch([], self._tokens(block, False), False)])

    def _deleted(self, block: Element) -> Element:
        if block.tag == w("tbl"):
            return tables.deleted_table(block, self)
        return self._write([Stretch(self._tokens(block, True), [], False)])[0]

    def deleted_shell(self, old: Element) -> Element:
        """A copy of a table, row, cell or note, with its properties and, deleted, the paragraphs directly in it."""
        shell = old.makeelement(old.tag)
        shell.extend(self._from_old(inner) for inner in old if inner.tag in _PROPERTIES)
        shell.extend(map(self._deleted, members(old, "p tbl")))
        return shell

    def _from_old(self, element: Element) -> Element:
        twin = self._carrier.copied(element, self._old, self._new)
        if twin.tag in NOTE_KINDS and (note := self._old.note(element)) is not None:
            self._carrier.provide(NOTE_KINDS[twin.tag])
            self._new.version.notes.add(twin, self._in_note(element).deleted_shell(note))
        for original, box in zip(_text_boxes(element), _text_boxes(twin), strict=True):
            box[:] = list(self.deleted_shell(original))
        return twin

    def _in_note(self, reference: Element) -> "_Text":
        return _Text(self._old.version.story_of(reference), self._new.version.story_of(reference), self._carrier)

    def _compare_paragraphs(self, olds: list[Element], news: list[Element]) -> None:
        before = [token for paragraph in olds for token in self._tokens(paragraph, True)]
        after = [token for paragraph in news for token in self._tokens(paragraph, False)]
        self._carrier.note_same_list(olds[-1], news[-1])
        if [token.key for token in before] == [token.key for token in after] and len(news) == 1:
            found = [Stretch(before, after, True)]
        else:
            self._tell_notes_apart(before, after)
            found = [*stretches(before[:-1], after[:-1]), Stretch(before[-1:], after[-1:], True)]
        kept = [pair for stretch in found if stretch.is_same for pair in zip(stretch.old, stretch.new, strict=True)]
        for old, new in kept:
            for old_mark, new_mark in zip(old.notes, new.notes, strict=False):
                old_note, new_note = self._old.note(old_mark), self._new.note(new_mark)
                if old_note is not None and new_note is not None:
                    self._in_note(new_mark).compare(old_note, new_note)
        if not all(stretch.is_same for stretch in found) or any(_is_restyled(*pair) for pair in kept):
            self._write(found)
        if self._look(olds[-1], True) != self._look(news[-1], False):
            ensure(news[-1], "pPr").append(change("pPrChange", AUTHOR, self._from_old(formatting(olds[-1]))))

    def _look(self, paragraph: Element, is_old: bool) -> tuple[str, str]:
        style = style_id_of(paragraph)
        style = self._carrier.style(style) if is_old else style
        is_neutral = style in _BODY_STYLES or style.endswith("Code")
        return "" if is_neutral else style, value(paragraph, "pPr/numPr/ilvl")

    def _tell_notes_apart(self, before: list[Token], after: list[Token]) -> None:
        """All note marks look alike, so those whose notes belong together get a key of their own."""

        def item(token: Token, story: Story) -> Item:
            note = story.note(token.notes[0])
            found = self._in_note(token.notes[0]).item([] if note is None else [note], story is self._old)
            return found._replace(look="note")

        old, new = ([token for token in side if token.notes] for side in (before, after))
        for number, step in enumerate(aligned([item(t, self._old) for t in old], [item(t, self._new) for t in new])):
            for token in [*(old[i] for i in step.old), *(new[j] for j in step.new)]:
                token.key += f" {number}"

    def _write(self, found: list[Stretch]) -> list[Element]:
        """Returns the deleted paragraphs that no new one follows, for the caller to place."""
        entries: list[Entry] = []
        unplaced: list[Element] = []
        for token, state, former in (step for stretch in found for step in _in_order(stretch)):
            former_run = former.seen[0].run if former and _is_restyled(former, token) else None
            for piece in token.seen if state == DELETED else token.pieces:
                entries.append(Entry(piece, KEPT) if piece.is_unseen else Entry(piece, state, former_run))
                if state == INSERTED and piece.node is not None:
                    self._insert_within(piece.node)
            if token.ends is None:
                continue
            paragraph = make("p", self._from_old(formatting(token.ends))) if state == DELETED else token.ends
            fill(paragraph, entries, self._from_old)
            entries = []
            self._carrier.restyle_code(paragraph)
            if state:
                track_paragraph_mark(paragraph, state, AUTHOR)
            if state == DELETED:
                unplaced.append(paragraph)
            else:
                while unplaced:
                    paragraph.addprevious(unplaced.pop(0))
        return unplaced

    def _insert_within(self, node: Element) -> None:
        if node.tag in NOTE_KINDS and (note := self._new.note(node)) is not None:
            self._in_note(node).insert_all(note)
        for box in _text_boxes(node):
            self.insert_all(box)


def _in_order(stretch: Stretch) -> list[tuple[Token, str, Token | None]]:
    """Each token to write, its state, and what it was."""
    if stretch.is_same:
        return [(new, KEPT, old) for old, new in zip(stretch.old, stretch.new, strict=True)]
    cut = [(token, DELETED, None) for token in stretch.old]
    return [*cut, *((token, INSERTED, None) for token in stretch.new)]


def _is_restyled(old: Token, new: Token) -> bool:
    return bool(new.text.strip()) and emphasis(old) != emphasis(new)


def _text_boxes(element: Element) -> list[Element]:
    if element.tag == w("txbxContent"):
        return [element]
    return [box for inner in element for box in _text_boxes(inner)]


def _keep_tables_apart(container: Element) -> None:
    """Word joins tables that touch. The paragraph between them is in neither version, so it is added and deleted."""
    for table in container.findall(w("tbl")):
        following = next(table.itersiblings(*tags("p tbl sdt")), None)
        is_tracked = any(t is not None and find(t, "tr/trPr/del") is not None for t in (table, following))
        if following is not None and following.tag == w("tbl") and is_tracked:
            table.addnext(between := make("p"))
            track_paragraph_mark(between, DELETED, AUTHOR)
            track_paragraph_mark(between, INSERTED, AUTHOR)

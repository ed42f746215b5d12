"""The passages of a response letter, and what their labels and markup say of who speaks."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.letters import labels
from pandoc_humanize.model.letters.styles import Styles, changes_of_speaker, speaker_styles
from pandoc_humanize.model.markup import Markup
from pandoc_humanize.model.words.text import OTHER, count_words
from pandoc_humanize.support import lazy
from pandoc_humanize.support.named import Named

_LONGEST_TOPIC = 7  # words
_COMMENT_COLUMN = lazy.regex(r"(?i)comment|reviewer|referee|question")
_REPLY_COLUMN = lazy.regex(r"(?i)response|repl[yi]|answer")


class Part(Named):
    """What a passage of a letter is."""

    REVIEWER = "reviewer"  # the title of one reviewer's report
    FRAME = "frame"  # the letter's own title, or its close
    TOPIC = "topic"  # any other title
    COMMENT = "comment"
    REPLY = "reply"  # all the authors' own words, those before the first comment too
    EXCERPT = "excerpt"  # a paragraph that a reply sets apart


class Turn(NamedTuple):
    """A block, or the part of one that has one speaker."""

    part: Part
    block: Block
    start: int
    end: int
    label: str = ""  # "Comment 2:" or "Response:"
    style: str = ""  # how it is set apart from plain text
    is_labelled: bool = False  # a label or the markup says that a comment or a reply starts here
    is_stated: bool = False  # a label or the markup says who speaks

    @property
    def text(self) -> str:
        """Without its label."""
        return self.block.plain[self.start + len(self.label) : self.end].strip().lstrip(f"{OTHER} ")

    @property
    def is_numbered(self) -> bool:
        return self.block.is_step or bool(labels.ITEM_NUMBER.match(self.text))

    @property
    def opens_reply(self) -> bool:
        return self.part == Part.REPLY and (self.is_labelled or bool(labels.AUTHORS_VOICE.match(self.text)))

    @property
    def sounds_like_reviewer(self) -> bool:
        own = self.block.plain[self.start : self.end]
        return bool(labels.REVIEWERS_VOICE.search(own)) and not labels.OF_AUTHORS.search(own) and not self.opens_reply

    @property
    def leads_in(self) -> bool:
        """Whether it hands over to quoted text: "The sentence now reads:"."""
        ending = self.block.plain[self.start : self.end].strip()[-200:]
        if not self.text and not self.label.lower().startswith(("change", "revis")):
            return False
        is_closed = ending.endswith((".", '"')) and not ending.endswith("follows.")
        return bool(labels.LEAD_IN.search(ending)) and not is_closed and not labels.ABOUT_COMMENTS.search(ending)


def in_columns(markup: Markup) -> Iterator[Turn]:
    """Some letters are a table, with a row for each comment."""
    for grid in (grid for source in markup.floats for grid in source.grids if grid.rows):
        titles = [" ".join(block.plain for block in cell.blocks) for cell in grid.rows[0]]
        replies = [at for at, title in enumerate(titles) if _REPLY_COLUMN.search(title)]
        comments = [at for at, title in enumerate(titles) if _COMMENT_COLUMN.search(title) and at not in replies]
        if not replies or not comments or comments[0] > replies[0]:
            continue
        column = max(at for at in comments if at < replies[0])
        for row in (row for row in grid.rows[1:] if len(row) == len(titles)):
            for at, cell in enumerate(row[column:], column):
                for block in (block for block in cell.blocks if block.text.strip()):
                    if at == column and block is cell.blocks[0]:
                        yield Turn(Part.REVIEWER, block, 0, 0)  # no reply in another row answers it
                    yield Turn(Part.COMMENT if at == column else Part.REPLY, block, 0, len(block.text))


def as_labelled(block: Block, styles: Styles) -> Iterator[Turn]:
    """A passage with no label is called a reply, until the rest of the letter says otherwise."""
    inner_labels = (label.start() for label in labels.INNER_LABEL.finditer(block.text))
    for start, end in pairwise(sorted({0, *inner_labels, *changes_of_speaker(block), len(block.text)})):
        text = block.plain[start:end]
        turn = Turn(Part.REPLY, block, start, end, style=styles.of(Span(block, start, end)))
        if not text.strip(f"{OTHER} \n"):
            continue
        if labels.LETTER_FRAME.match(text):
            yield turn._replace(part=Part.FRAME)
        elif labels.REVIEWER_TITLE.match(text):
            yield turn._replace(part=Part.REVIEWER)
        elif label := labels.REPLY_LABEL.match(text):
            yield turn._replace(label=label[0], is_labelled=True, is_stated=True)
        elif label := labels.COMMENT_LABEL.match(text):
            yield turn._replace(part=Part.COMMENT, label=label[0], is_labelled=True, is_stated=True)
        else:
            yield _as_marked_up(turn)


def _as_marked_up(turn: Turn) -> Turn:
    named = speaker_styles(Span(turn.block, turn.start, turn.end))
    if not named or turn.block.level:
        return turn._replace(part=Part.TOPIC) if _is_topic(turn) else turn
    is_comment = bool(labels.COMMENT_STYLE.fullmatch(named[0].name))
    names = labels.COMMENT_STYLE if is_comment else labels.REPLY_STYLE
    starts = any(names.fullmatch(s.name) and not s.is_continued and s.start >= turn.start for s in named)
    return turn._replace(part=Part.COMMENT if is_comment else Part.REPLY, is_labelled=starts, is_stated=True)


def _is_topic(turn: Turn) -> bool:
    """A short comment in bold looks like a heading, and "Minor points:" is a heading in any type."""
    text = turn.text
    if count_words(text) > _LONGEST_TOPIC or "?" in text or (turn.is_numbered and not turn.block.level):
        return False
    if turn.block.kind == BlockKind.HEADING:
        return bool(turn.block.level) or not (turn.opens_reply or labels.REVIEWERS_VOICE.search(text))
    is_title = labels.ABOUT_COMMENTS.search(text) or (turn.style and not labels.HANDS_OVER.search(text))
    return text.endswith(":") and bool(is_title) and not turn.opens_reply and not turn.sounds_like_reviewer

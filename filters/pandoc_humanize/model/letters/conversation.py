"""A response letter as a conversation: which passages are comments, which are replies, and what the replies quote."""

from collections import Counter
from itertools import pairwise

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.letters import labels
from pandoc_humanize.model.letters.styles import QUOTATION, Styles
from pandoc_humanize.model.letters.turns import Part, Turn, as_labelled, in_columns
from pandoc_humanize.model.markup import Markup

_ASIDE = (BlockKind.CODE, BlockKind.FOOTNOTE, BlockKind.TABLE_CELL)
_TITLES = (Part.REVIEWER, Part.FRAME, Part.TOPIC)


def turns_in(blocks: list[Block], markup: Markup) -> list[Turn]:
    """In reading order. Code, footnotes and the letter's own figures and tables are left out."""
    captions = {block for source in markup.floats for block in (*source.caption, *source.notes)}
    spoken = [block for block in blocks if block.kind not in _ASIDE and block not in captions]
    styles = Styles(spoken)
    turns = _Conversation([turn for block in spoken for turn in as_labelled(block, styles)]).settled()
    return sorted([*turns, *in_columns(markup)], key=lambda turn: (turn.block.index, turn.start))


class _Conversation:
    """Learns how this letter tells its speakers apart, and then says who speaks where no label does."""

    def __init__(self, turns: list[Turn]) -> None:
        self._turns = turns
        self._labels_comments = any(turn.part == Part.COMMENT for turn in turns)
        self._labels_replies = any(turn.part == Part.REPLY and turn.is_labelled for turn in turns)
        self._comment_style = self._usual_comment_style()
        self._is_in_report = False  # the letter's opening is over, and it has not closed

    def _usual_comment_style(self) -> str | None:
        """The style of what stands before the replies. None where both speakers look alike."""
        votes: Counter[str | None] = Counter()
        for index, (before, turn) in enumerate(pairwise(self._turns)):
            earlier = self._turns[index - 1] if index else None
            is_excerpt = earlier and earlier.leads_in and earlier.style != before.style
            if before.part in _TITLES or before.opens_reply or is_excerpt or turn.part != Part.REPLY:
                continue
            if before.style != turn.style:
                votes[before.style] += 2 * turn.opens_reply + before.sounds_like_reviewer
            elif turn.is_labelled or (turn.opens_reply and before.sounds_like_reviewer):
                votes[None] += 1 + turn.is_labelled
        if +votes:
            return votes.most_common(1)[0][0]
        if self._labels_comments:
            return None
        # A report opens with the reviewer's words.
        openings = (turn for title, turn in pairwise(self._turns) if title.part == Part.REVIEWER)
        quotations = (turn for turn in self._turns if turn.style == QUOTATION)
        candidates = (turn for turn in (*openings, *quotations) if turn.part == Part.REPLY and not turn.opens_reply)
        return next((turn.style for turn in candidates if turn.style), None)

    def settled(self) -> list[Turn]:
        done: list[Turn] = []
        followers = [*self._turns[1:], None]
        for turn, following, awaits_reply in zip(self._turns, followers, self._awaiting_replies(), strict=False):
            if turn.part == Part.REPLY and not turn.is_labelled:
                part = self._part(turn, done[-1] if done else None, following, awaits_reply)
                done.append(turn._replace(part=part))
            else:
                done.append(turn)
            if done[-1].part in (Part.REVIEWER, Part.COMMENT, Part.FRAME):
                self._is_in_report = done[-1].part != Part.FRAME
        return done

    def _awaiting_replies(self) -> list[bool]:
        """For each passage, whether a labelled reply follows with no title, label or authors' voice between."""
        awaiting, is_ahead = [], False
        for turn in reversed(self._turns):
            awaiting.append(is_ahead and not turn.opens_reply)
            if turn.part != Part.REPLY or turn.opens_reply:
                is_ahead = turn.part == Part.REPLY and turn.is_labelled
        return awaiting[::-1]

    def _part(self, turn: Turn, last: Turn | None, following: Turn | None, awaits_reply: bool) -> Part:
        if last and last.label and not last.text and not last.leads_in:
            return last.part  # the label had a line to itself
        if last and self._is_handed_over(turn, last):
            return Part.EXCERPT
        if not turn.is_stated and self._is_comment(turn, last, following, awaits_reply):
            return Part.COMMENT
        if last and last.part == Part.EXCERPT and turn.style and turn.style == last.style:
            return Part.EXCERPT
        is_set_apart = last and last.part == Part.REPLY and turn.style and turn.style != last.style
        return Part.EXCERPT if is_set_apart else Part.REPLY

    def _is_handed_over(self, turn: Turn, last: Turn) -> bool:
        if last.part != Part.REPLY or not last.leads_in:
            return False
        if turn.style == self._comment_style and not self._labels_comments and not turn.text.startswith('"'):
            return turn.style != last.style and bool(labels.HANDS_OVER.search(last.text))
        return bool(turn.style and turn.style != last.style) or turn.text.startswith('"')

    def _is_comment(self, turn: Turn, last: Turn | None, following: Turn | None, awaits_reply: bool) -> bool:
        is_under_title = last and last.part in (Part.REVIEWER, Part.TOPIC) and self._is_in_report
        if is_under_title and not turn.opens_reply and (awaits_reply or turn.style == self._comment_style):
            return True
        if self._labels_comments:
            return last is not None and self._is_unlabelled_comment(turn, last, awaits_reply)
        if last and last.part == Part.EXCERPT and last.style == turn.style and _is_rest_of_excerpt(turn, following):
            return False
        if self._comment_style:
            return turn.style == self._comment_style
        if turn.style or turn.opens_reply:
            return False
        if following and following.part == Part.REPLY and following.is_labelled:
            return True
        if self._comment_style == "":  # the replies are the ones set apart
            return self._is_in_report or bool(following and following.style and following.part == Part.REPLY)
        if awaits_reply and last and last.part == Part.COMMENT:
            return True
        return turn.sounds_like_reviewer and (self._is_in_report or turn.is_numbered or awaits_reply)

    def _is_unlabelled_comment(self, turn: Turn, last: Turn, awaits_reply: bool) -> bool:
        """Where comments have labels: a further paragraph of one, or what a reviewer says before the first."""
        if last.part == Part.COMMENT:
            if awaits_reply or (turn.style and turn.style == last.style):
                return True
            return (self._labels_replies or not last.is_labelled) and turn.sounds_like_reviewer
        if last.part in _TITLES:
            return self._is_in_report and turn.sounds_like_reviewer
        is_like_comment = turn.sounds_like_reviewer or (turn.style and turn.style == self._comment_style)
        return awaits_reply and bool(is_like_comment)


def _is_rest_of_excerpt(turn: Turn, following: Turn | None) -> bool:
    """Where comments and excerpts look alike, an excerpt goes on while it asks nothing and gets no reply."""
    is_answered = following and following.part == Part.REPLY and following.style != turn.style
    return not (is_answered or turn.is_numbered or labels.ASKS.search(turn.text))

"""Headers, footers and running heads keep only what tells no more than the text does."""

from pandoc_humanize.model.words.text import splice
from pandoc_humanize.submission.blind.line import Kind, Line
from pandoc_humanize.submission.blind.mention import PERSON
from pandoc_humanize.submission.blind.search import Search
from pandoc_humanize.submission.blind.wording import CONTACT, is_address, proper_names
from pandoc_humanize.submission.blind.words import folded, words_of
from pandoc_humanize.submission.upload import RUNNING_HEADS, Passage
from pandoc_humanize.support import lazy

_LABEL = lazy.regex(r"(?i)\W*(?:running|short) (?:head|title)\w*:")
_BETWEEN_PAGE_NUMBERS = lazy.regex(r"(?is)\s*(?:\d{1,3}\t)?(.*?)(?:\s*(?:page )?(?<!\d)\d{1,3}(?: of \d+)?)?\s*")
_NAME = lazy.regex(r"\b(?:[A-Z]\.[ -]*)*(?P<last>[^\W\d_a-z][\w'’-]*)(?=(?P<cited>,? (?i:et\.? al)\b)?)")


class RunningHeads:
    def __init__(self, lines: list[Line], search: Search) -> None:
        staying = [line for line in lines if not line.leaves]
        self._heads = [line for line in staying if line.kind == Kind.RUNNING_HEAD or _LABEL.match(line.text)]
        text = " ".join(line.shown() for line in staying if line.kind != Kind.REFERENCE and line not in self._heads)
        self._in_the_text = set(words_of(text.lower()))
        self._search = search

    def take_out(self) -> Passage:
        changed = [line for line in self._heads if self._edit(line)]
        return Passage(RUNNING_HEADS, tuple(dict.fromkeys(line.shown() for line in changed)))

    def _edit(self, line: Line) -> bool:
        """Here "Doe et al." is no citation, and "White" no colour. A page number stays."""
        words = _NAME.finditer(line.text)
        names = [word.span() for word in words if word["cited"] or self._search.is_surname(folded(word["last"]))]
        masks = [(one.start, one.end, one.mask) for one in self._search.mentions(line.text) if one.mask]
        masks += [(*span, PERSON) for span in names if all(span[1] <= one[0] or one[1] <= span[0] for one in masks)]
        rest = splice(line.text, sorted((start, end, " ") for start, end, _ in masks))
        is_unknown = any(word.lower() not in self._in_the_text for word in proper_names(rest))
        is_list_of_names = len(masks) > 1 and set(words_of(rest)) <= {"and"}
        is_foreign = is_unknown and not _LABEL.match(line.text)
        if is_foreign or is_list_of_names or is_address(line.text) or CONTACT.search(line.text):
            whole = _BETWEEN_PAGE_NUMBERS.fullmatch(line.text)
            assert whole  # its middle matches anything
            masks = [(*whole.span(1), PERSON)]
        line.edits += sorted(masks)
        return bool(masks)

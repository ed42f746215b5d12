"""No uploaded file holds words that the source does not print, but for those that humanize or a style writes."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from pandoc_humanize.formats.latex.files import decoded
from pandoc_humanize.model.numbers.dates import YEAR
from pandoc_humanize.model.people.printed import words_of
from pandoc_humanize.model.structure.front_matter import FrontMatter
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.verify import contents
from pandoc_humanize.submission.verify.contents.text import LOCAL_PATH, RUNNING_WORDS, Showing, Text
from pandoc_humanize.submission.verify.sent import Sent, hidden_in, is_hidden, left_out_of
from pandoc_humanize.submission.verify.wording import PHRASE, Phrases, quoted, tokens, words
from pandoc_humanize.support.files import read_bytes
from pandoc_humanize.support.resources import word_lists

# What a build takes words from, besides the text: references, their style, and macros.
_FOR_THE_BUILD = (".bib", ".bbl", ".json", ".yaml", ".yml", ".ris", ".csl", ".sty", ".cls")
_FIGURES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".gif", ".svg", ".eps", ".pdf")
_AUTHOR = re.compile(r"""(?i)(?:author|editor|literal|family|particle)"?\s*[=:][\s{"]*([^={}"\n]+)""")
_CITATION = re.compile(rf"\([^()]*(?:{YEAR}|\bn\.d\.)[^()]*\)")  # by author and year


class Allowed:
    """The words that some documents print."""

    def __init__(self, documents: Sequence[Document], byline: FrontMatter, sent: Sent) -> None:
        self._documents, self._sent = documents, sent
        fronts = [byline, *(document.manuscript.front_matter for document in documents)]
        self._anywhere = set(words(word_lists("proofs")["own-words"]))
        self._anywhere.update(word for front in fronts for word in words(" ".join(_stated(front))))
        counts = sent.part.result.limits if sent.part.result else ()
        self._anywhere.update(word for count in counts for word in words(count.name))
        for path in filter(Path.is_file, sent.filters):
            self._anywhere.update(words(decoded(read_bytes(path))))
        self._blocks = [block for document in documents for block in document.manuscript.blocks]
        self._of_the_text = self._phrases([*(b.text for b in self._blocks), *(b.shown() for b in self._blocks)])

    def _phrases(self, passages: list[str]) -> Phrases:
        whole = " ".join(passages)
        return Phrases([self._counted(whole), self._counted(_CITATION.sub(" ", whole))])

    def _counted(self, passage: str) -> list[str]:
        return [word for word in words(passage) if word not in self._anywhere]

    @cached_property
    def _around_the_text(self) -> list[str]:
        """What a build may print although it is in no block, such as a running head or a reference."""
        passages = [one.text for document in self._documents for one in left_out_of(document) if not is_hidden(one)]
        passages += [mark.target for block in self._blocks for mark in block.marks]
        word_files = [one.sources.data(one.job.name) for one in self._documents if "docx" in one.formats]
        for path in (path for path in self._sent.part.upload.needed if path.is_file()):
            if path.suffix == ".docx":
                word_files.append(read_bytes(path))
            elif path.suffix in _FOR_THE_BUILD:
                passages.append(decoded(read_bytes(path)))
        for data in word_files:
            texts = contents.texts_in("source.docx", {"source.docx": data})
            passages += [text.words for text in texts if text.showing not in (Showing.UNPRINTED, Showing.DELETED)]
        return passages

    @cached_property
    def _of_the_build(self) -> Phrases:
        return self._phrases(self._around_the_text)

    @cached_property
    def _cited_names(self) -> set[str]:
        """Not every author has a capital: "the pandas development team"."""
        return {word for passage in self._around_the_text for name in _AUTHOR.findall(passage) for word in words(name)}

    def added_to_page(self, text: str) -> list[str]:
        """The first words in a row that come from nowhere. A citation puts names in its own order."""
        counted = self._counted(_CITATION.sub(" ", text))
        names = set(words(" ".join(word for word in text.split() if not word.islower())))
        for gap in self._of_the_text.gaps(counted):
            for inner in self._of_the_build.gaps(stretch := counted[gap]):
                strange = [word for word in stretch[inner] if word not in names or [word] not in self._of_the_build]
                strange = [word for word in strange if word not in self._cited_names]
                if len(strange) >= PHRASE and any([word] not in self._of_the_text for word in strange):
                    return strange
                if len(strange) >= 2 * PHRASE:
                    return strange
        return []

    def is_private(self, text: Text) -> bool:
        if text.showing not in (Showing.UNPRINTED, Showing.DELETED):
            return False
        if LOCAL_PATH.search(text.words):
            return True
        counted = self._counted(text.words)
        if text.place.endswith("hidden text"):  # in Typst, other letters may keep the room that it took
            counted = [word for word in counted if word in self._hidden_words]
        return any(self._of_the_text.gaps(counted))

    @cached_property
    def _hidden_words(self) -> set[str]:
        return {word for document in self._documents for one in hidden_in(document) for word in words(one.text)}

    def hidden_phrases(self, code: str) -> Iterator[str]:
        """Those that the documents hide, and that some code still has."""
        held = " ".join(words(code))
        for passage in (passage for document in self._documents for passage in hidden_in(document)):
            for run in RUNNING_WORDS.findall(passage.text):
                if len(words(run)) > PHRASE and " ".join(words(run)) in held and self.added_to_page(run):
                    yield run


def _stated(front: FrontMatter) -> Iterator[str]:
    yield from (*front.affiliations, *front.keywords)
    for line in (*front.stated, *front.remarks):
        yield from map(words_of, (line, *(run.note for run in line)))
    for author in front.authors:
        yield from (author.name, author.email, *author.affiliations)


def failures(sent: Sent, documents: list[Document], byline: FrontMatter, pages: Callable[[str], str]) -> Iterator[str]:
    """The title page draws on all the `documents` of a submission. `pages` gives a file's PDF as text."""
    if sent.source is None and not sent.main.lower().endswith(_FIGURES):  # data goes as the author gave it
        return
    own = [sent.source] if sent.source else documents
    today = Allowed(own, byline, sent)
    for name, texts in sent.texts.items():
        allowed, shown = today, [Showing.PRINTED]
        if sent.is_title_page(name):
            allowed = Allowed(documents, byline, sent)
        elif name == sent.marked_copy and sent.earlier:
            allowed, shown = Allowed([*own, sent.earlier], byline, sent), [*shown, Showing.DELETED]
            code = "" if name.endswith(".docx") else decoded(sent.files[name])
            yield from (f"{name}: {quoted(run)} is hidden in the source" for run in allowed.hidden_phrases(code))
        for text in texts:
            place = f"{name}, {text.place}"
            if text.showing in shown:
                if added := " ".join(allowed.added_to_page(text.words)):
                    yield f"{place}: the source does not print {quoted(added)}, in {quoted(text.words)}"
            elif allowed.is_private(text) and not _is_on_a_page(text, name, sent, pages):
                yield f"{place}: it holds {quoted(text.words)}, which the paper does not print"
    yield from _on_no_page(sent, pages)


def _on_no_page(sent: Sent, pages: Callable[[str], str]) -> Iterator[str]:
    """A macro that no reader follows may throw its words away. Only the typeset pages show that."""
    if not sent.main.endswith((".tex", ".typ")):
        return
    letters = "".join(filter(str.isalpha, tokens(pages(sent.main))))
    sources = [name for name in sent.texts if not name.endswith(".docx")]
    printed = [(name, text) for name in sources for text in sent.texts[name] if text.showing == Showing.PRINTED]
    runs = [(name, text, run) for name, text in printed for run in _runs(text.words)]
    absent = [(name, text, run) for name, text, run in runs if _is_absent(words(run), letters)]
    if letters and len(absent) <= len(runs) / 2:  # or else the text of these pages cannot be read
        for name, text, run in absent:
            yield f"{name}, {text.place}: it holds {quoted(run)}, which is on none of its pages"


def _runs(text: str) -> list[str]:
    return [run for sentence in re.split(r"\.\s", text) for run in RUNNING_WORDS.findall(sentence)]


def _is_absent(run: list[str], letters: str) -> bool:
    phrases = ("".join(run[start : start + PHRASE]) for start in range(len(run) - PHRASE + 1))
    return len(run) >= 2 * PHRASE and not any(phrase in letters for phrase in phrases)


def _is_on_a_page(text: Text, name: str, sent: Sent, pages: Callable[[str], str]) -> bool:
    """TeX has the last word on what a condition or a reference style prints."""
    if not name.endswith((".tex", ".bib", ".typ")):
        return False
    if "switched off" in text.place and not RUNNING_WORDS.search(text.words):
        return True  # settings for another engine
    held = words(text.words)
    return len(held) >= PHRASE and Phrases([words(pages(sent.main))]).share_of(held) > 0.5

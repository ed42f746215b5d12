"""A writer's earlier work, as counts over chunks of one size. Saved, it is a voice profile."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pandoc_humanize.checks.wording import function_words
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.stored import Format
from pandoc_humanize.voice.signals import SIGNALS, Signal, tag_pairs
from pandoc_humanize.voice.texts import Text, VoicedSentence, fingerprints, length_of, words_in

FORMAT = Format("humanize-voice-profile", 1, "a voice profile")
PRIVATE = "This describes how one person writes. Keep it out of repositories, reports and submissions."

_LARGEST_CHUNK, _SMALLEST_CHUNK, _CHUNKS_WANTED, _FEWEST_CHUNKS = 1000, 100, 8, 3
_THIN = 3000  # words
_SAME_TEXT, _WORTH_SAYING = 0.5, 0.05  # shares of the draft's sentences


class Chunk(NamedTuple):
    words: int
    function_words: dict[str, int]
    signals: dict[str, float | None]


class Work(NamedTuple):
    name: str
    words: int
    chunks: list[Chunk]
    vocabulary: dict[str, int]
    tag_pairs: dict[str, int]
    sentences: set[int]  # hashes, to know the work again
    files: Sequence[str] = ()  # not saved


class EarlierWork(NamedTuple):
    works: list[Work]
    chunk_words: int
    notices: list[str]

    @property
    def chunks(self) -> list[Chunk]:
        return [chunk for work in self.works for chunk in work.chunks]

    def matches_length(self, sentences: Sequence[VoicedSentence]) -> bool:
        """Whether a draft is long enough to be set beside these chunks."""
        return length_of(sentences) >= 0.75 * self.chunk_words

    def total(self, field: str) -> Counter[str]:
        return sum((Counter(getattr(work, field)) for work in self.works), Counter())

    def described(self) -> dict[str, Any]:
        return {
            "works": [work.name for work in self.works],
            "words": sum(work.words for work in self.works),
            "chunks": len(self.chunks),
            "chunk_words": self.chunk_words,
        }


def _runs(sentences: Sequence[VoicedSentence], size: int) -> Iterator[Sequence[VoicedSentence]]:
    """The last reaches back into the one before, so that no text is left out and no run is short."""
    start = words = 0
    for index, sentence in enumerate(sentences, 1):
        if (words := words + sentence.length) >= size:
            yield sentences[start:index]
            start, words = index, 0
    if words:
        while start and words < size:
            start -= 1
            words += sentences[start].length
        yield sentences[start:]


def chunk_of(sentences: Sequence[VoicedSentence], signals: Sequence[Signal] = ()) -> Chunk:
    """A distance needs only the counts."""
    words = words_in(sentences)
    counts = Counter(word for word in words if word in function_words())
    return Chunk(len(words), counts, {signal.id: signal.of(sentences) for signal in signals if signal.of})


def chunks_of(sentences: Sequence[VoicedSentence], size: int, signals: Sequence[Signal] = SIGNALS) -> list[Chunk]:
    return [chunk_of(run, signals) for run in _runs(sentences, size)]


def build(texts: list[Text], profiles: list[EarlierWork], asked: Sequence[str]) -> EarlierWork:
    sizes = {profile.chunk_words for profile in profiles}
    if len(sizes) > 1:
        raise HumanizeError("these profiles have chunks of different sizes; make one profile from all their texts")
    lengths = sorted(filter(None, (length_of(text.sentences) for text in texts)))
    # Short works need short chunks, or the spread between chunks would be that of their lengths.
    fitting = min(sum(lengths) // _CHUNKS_WANTED, lengths[len(lengths) // 2]) if lengths else 0
    size = sizes.pop() if sizes else max(_SMALLEST_CHUNK, min(_LARGEST_CHUNK, fitting))
    works: list[Work] = []
    notices = [line for text in texts for line in text.notices]
    for work in [*(work for profile in profiles for work in profile.works), *(_work(text, size) for text in texts)]:
        if work.words < size / 2:
            notices.append(f"{work.name} is too short to be in the baseline, and was left out.")
        elif twin := next((other for other in works if _share(work.sentences, other) > 0.9), None):
            notices.append(f"{work.name} repeats {twin.name}, and was left out.")
        else:
            works.append(work)
    found = EarlierWork(works, size, notices)
    words = sum(work.words for work in works)
    if len(found.chunks) < _FEWEST_CHUNKS:
        state = f"too short, with {words} words" if works else "empty, or has only scraps of prose"
        raise HumanizeError(
            f"{', '.join(asked)}: the baseline is {state}; give it {_THIN:,} words or more of earlier work"
        )
    if words < _THIN:
        notices.append(f"The baseline has only {words:,} words, so its spread is poorly known.")
    return found


def _work(text: Text, size: int) -> Work:
    sentences = text.sentences
    counts = Counter(words_in(sentences)), tag_pairs(sentences)
    return Work(
        text.name, length_of(sentences), chunks_of(sentences, size), *counts, fingerprints(sentences), text.files
    )


def _share(sentences: set[int], work: Work) -> float:
    return len(sentences & work.sentences) / len(sentences) if sentences else 0.0


def check_apart(drafts: list[Text], earlier: EarlierWork) -> list[str]:
    """A draft is known in its baseline by its sentences, so also under another name or in another format."""
    notices = []
    for draft in drafts:
        own = fingerprints(draft.sentences)
        for work in earlier.works:
            share = _share(own, work)
            if share > _SAME_TEXT or set(draft.files[:1]) & set(work.files):
                raise HumanizeError(
                    f"{draft.name}: is in its own baseline, as {work.name}, and would be "
                    f"compared with itself; leave that out"
                )
            if share > _WORTH_SAYING:
                notices.append(
                    f"{share:.0%} of the sentences of {draft.name} are in {work.name}, which draws them together."
                )
    return notices


def save(earlier: EarlierWork, path: Path) -> None:
    works = [
        {
            "name": work.name,
            "words": work.words,
            "chunks": [chunk._asdict() for chunk in work.chunks],
            # In alphabetical order, which keeps nothing of the sentences.
            "vocabulary": dict(sorted(work.vocabulary.items())),
            "tag_pairs": work.tag_pairs,
            "sentences": sorted(work.sentences),
        }
        for work in earlier.works
    ]
    FORMAT.save(path, {"private": PRIVATE, "chunk_words": earlier.chunk_words, "works": works}, indent=None)


def load(path: Path) -> EarlierWork:
    def counts(raw: dict[str, int]) -> dict[str, int]:
        return {key: int(count) for key, count in raw.items()}

    def chunk(raw: dict[str, Any]) -> Chunk:
        signals = {key: None if value is None else float(value) for key, value in raw["signals"].items()}
        return Chunk(max(1, int(raw["words"])), counts(raw["function_words"]), signals)

    with FORMAT.opened(path) as data:
        works = [
            Work(
                str(w["name"]),
                int(w["words"]),
                list(map(chunk, w["chunks"])),
                counts(w["vocabulary"]),
                counts(w["tag_pairs"]),
                set(w["sentences"]),
            )
            for w in data["works"]
        ]
        return EarlierWork(works, max(1, int(data["chunk_words"])), [])

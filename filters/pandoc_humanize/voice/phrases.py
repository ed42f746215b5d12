"""The phrases that a writer comes back to."""

from collections import Counter
from collections.abc import Iterator

from pandoc_humanize.checks.wording import function_words
from pandoc_humanize.model.words.text import WORD
from pandoc_humanize.support import lazy
from pandoc_humanize.support.resources import word_lists
from pandoc_humanize.voice.texts import Text, VoicedSentence

_SHORTEST, _LONGEST, _FEWEST_USES = 2, 6, 3
_BREAK = lazy.regex(r"(?<!\S)[^\s\d]*\d\S*|[^\w\s'-]")
_SPANS_ALL = 0.75  # of a phrase's uses; a longer one that has so many stands for it


def _grams(sentence: VoicedSentence) -> Iterator[tuple[str, ...]]:
    for run in _BREAK.split(sentence.text.lower()):
        words = WORD.findall(run)
        for size in range(_SHORTEST, _LONGEST + 1):
            yield from (tuple(words[start : start + size]) for start in range(len(words) - size + 1))


def _is_phrase(gram: tuple[str, ...]) -> bool:
    """It ends where a phrase could, and has words of its own: "turns out" or "as a rule", but not "of the"."""
    content = [word for word in gram if word not in function_words() and len(word) > 1]
    loose = word_lists("voice")["loose-ends"].split()
    is_everyones = any(f" {stock} " in f" {' '.join(gram)} " for stock in word_lists("voice")["everyones"])
    enough = len(content) >= 2 or (content and len(gram) >= 4)
    return bool(enough) and gram[-1] not in loose and gram[0] not in loose and not is_everyones


def own_phrases(texts: list[Text], most: int) -> list[tuple[str, int, int]]:
    """Each with its uses and the works that have it. A sentence that is repeated whole counts once."""
    uses, works, seen = Counter[tuple[str, ...]](), Counter[tuple[str, ...]](), set()
    for text in texts:
        own = Counter[tuple[str, ...]]()
        for sentence in text.sentences:
            if (key := tuple(sentence.words)) not in seen:
                seen.add(key)
                own.update(_grams(sentence))
        uses.update(own)
        works.update(own.keys())
    # What only one of several works has is more likely its subject than its writer's voice.
    wanted = min(2, sum(bool(text.paragraphs) for text in texts))
    found = {
        gram for gram, count in uses.items() if count >= _FEWEST_USES and works[gram] >= wanted and _is_phrase(gram)
    }
    inner = {
        part
        for gram in found
        for start in range(len(gram))
        for end in range(start + _SHORTEST, len(gram) + 1)
        if (part := gram[start:end]) != gram and uses[gram] >= _SPANS_ALL * uses[part]
    }
    ranked = sorted(found - inner, key=lambda gram: (-works[gram], -uses[gram] * len(gram), gram))
    return [(" ".join(gram), uses[gram], works[gram]) for gram in ranked[:most]]

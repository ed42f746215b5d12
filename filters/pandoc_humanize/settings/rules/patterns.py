"""Phrases and regular expressions, compiled only when a text could match them."""

import re
from collections.abc import Sequence
from functools import cache, cached_property

from pandoc_humanize.model.words import text as prose
from pandoc_humanize.settings.rules.clues import Clues, required_clues, searchable
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.resources import prepared

# Exceptions look this far from a hit, so that one endless sentence costs no more than many short ones.
REACH = 250
_TOKENS = {"<cite>": prose.CITATION, "<math>": prose.MATH, "<code>": prose.CODE, "<ref>": prose.REFERENCE}
_PHRASE_PART = lazy.regex(r"\{[^{}]*\}|\.\.\. |\)\?|[(|)]|[ -]|[^{}(|) -]+|.")
_TOKEN = lazy.regex(rf"(?<!\(\?P)(?:{'|'.join(_TOKENS)})")  # in `(?P<code>`, it is the name of a group
_SPELLINGS = (("ize", "ise"), ("ization", "isation"), ("yze", "yse"), ("avor", "avour"), ("avior", "aviour"))
_IRREGULAR = {
    "be": ("be", "is", "are", "was", "were", "been", "being"),
    "have": ("have", "has", "had", "having"),
    "stand": ("stand", "stands", "stood", "standing"),
    "lay": ("lay", "lays", "laid", "laying"),
    "set": ("set", "sets", "setting"),
    "shed": ("shed", "sheds", "shedding"),
    "hold": ("hold", "holds", "held", "holding"),
    "show": ("show", "shows", "showed", "shown", "showing"),
    "underpin": ("underpin", "underpins", "underpinned", "underpinning"),
}


def inflections(word: str) -> tuple[str, ...]:
    """A word's plain form, then its -s, -ed and -ing forms."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word.endswith("e"):
        return word, word + "s", word + "d", word[:-1] + "ing"
    if re.search("[^aeiou]y$", word):
        return word, word[:-1] + "ies", word[:-1] + "ied", word + "ing"
    return word, word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s"), word + "ed", word + "ing"


def spellings(word: str) -> list[str]:
    others = [word.replace(a, b) for pair in _SPELLINGS for a, b in (pair, pair[::-1]) if a in word and len(word) > 5]
    return [word, *others]


def phrase_to_regex(phrase: str) -> str:
    """`{word}` inflects, `(a|b)` chooses, `(a )?` may be absent, and `...` is up to three words."""
    parts = []
    lowered = phrase.replace("İ", "i").lower()  # `lower` would make two characters of it
    for part in _PHRASE_PART.findall(" ".join(lowered.replace("’", "'").split())):
        if part in ("{", "}"):
            raise HumanizeError(f"unbalanced brace in phrase {phrase!r}")
        if part.startswith("{"):
            forms = [form for word in part[1:-1].split("|") for s in spellings(word) for form in inflections(s)]
            parts.append(f"(?:{'|'.join(map(re.escape, forms))})")
        elif part == "... ":
            parts.append(r"(?:[\w'-]+ +){0,3}?")
        elif part in (" ", "-"):
            parts.append("[ -]+")
        elif part in ("(", "|", ")", ")?"):
            parts.append("(?:" if part == "(" else part)
        else:
            forms = [re.escape(form) for form in spellings(part)]
            parts.append(forms[0] if len(forms) == 1 else f"(?:{'|'.join(forms)})")
    body = "".join(parts)
    if "|" in re.sub(r"\{[^}]*\}|\(.*\)", "", phrase):
        body = f"(?:{body})"
    # One word joined to another by a hyphen is a compound with its own meaning: contrast-enhanced.
    edge = r"\w" if " " in phrase else r"[\w-]"
    return rf"(?<!{edge}){body}(?!{edge})"


def literal_to_regex(phrase: str) -> str:
    words = re.split(r"[\s-]+", prose.simplify(phrase).strip())
    return r"(?<!\w)" + "[ -]+".join(map(re.escape, words)) + r"(?:e?s)?(?!\w)"


class Pattern:
    """A regular expression over simplified text, in any letter case."""

    def __init__(self, source: str, has_clues: bool = False) -> None:
        self.source = source
        self._has_clues = has_clues

    @cached_property
    def regex(self) -> re.Pattern[str]:
        source = _TOKEN.sub(lambda token: _TOKENS[token[0]], self.source)
        try:
            return re.compile(source, re.IGNORECASE)
        except (re.error, OverflowError) as error:
            raise HumanizeError(f"bad pattern {self.source!r}: {error}") from None

    @cached_property
    def needs(self) -> tuple[Clues, ...]:
        """Sets of searchable strings. Any text that matches holds one of each set."""
        if not self._has_clues:
            return ()
        if self.source in prepared("clues"):
            return tuple(map(tuple, prepared("clues")[self.source]))
        return required_clues(_TOKEN.sub(".", self.source))

    def could_match(self, searchable: str) -> bool:
        for clues in self.needs:
            for clue in clues:
                if clue in searchable:
                    break
            else:
                return False
        return True


@cache
def pattern(source: str) -> Pattern:
    """It is run on every text, so it may use any syntax."""
    return Pattern(source)


@cache
def prefiltered(source: str) -> Pattern:
    """It is run only on texts that hold its clues. For shipped expressions, and those that are made from phrases."""
    return Pattern(source, has_clues=True)


def overlaps(patterns: Sequence[Pattern], text: str, start: int, end: int, whole: bool = False) -> bool:
    """Whether a match of any pattern touches a span of the text; with `whole`, whether one covers it."""
    if not patterns:
        return False
    left, right = max(0, start - REACH), end + REACH
    near = searchable(text[left:right])
    for candidate in patterns:
        if not candidate.could_match(near):
            continue
        for found in candidate.regex.finditer(text, left, right):
            covers = found.start() <= start and end <= found.end()
            touches = found.start() < end and start < found.end()
            if covers if whole else touches:
                return True
    return False

"""A quick look at a text's words, so that patterns run only where they may find something."""

_LOWER_CASE_OR_SPACE = bytes(
    ord(chr(code).lower()) if code < 128 and chr(code).isalpha() else 32 for code in range(256)
)
# An expression that ignores case takes each of these for a letter from a to z.
_ALSO_PLAIN_LETTERS = {
    "\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}": "i",
    "\N{LATIN SMALL LETTER DOTLESS I}": "i",
    "\N{LATIN SMALL LETTER LONG S}": "s",
    "\N{KELVIN SIGN}": "k",
}


def without_case(text: str) -> str:
    """Any two texts that `re.IGNORECASE` takes for the same become the same. The length may change."""
    return _with_plain_letters(text).casefold()


def bare_text(text: str) -> str:
    """In lower case and at the same offsets, with a space for all but the letters a to z."""
    return _with_plain_letters(text).encode("ascii", "replace").translate(_LOWER_CASE_OR_SPACE).decode()


def _with_plain_letters(text: str) -> str:
    for letter, plain in _ALSO_PLAIN_LETTERS.items():
        text = text.replace(letter, plain)
    return text

"""Accents, ligatures and symbols."""

import unicodedata
from functools import cache
from typing import Any

from pandoc_humanize.model.words.quotation_marks import IN_TEX
from pandoc_humanize.support import lazy

LIGATURES = {"---": "—", "--": "–", "~": "\u00a0"} | {tex: curly for curly, tex in IN_TEX.items() if tex != "'"}
_ACCENT = r"\\(?:['`\"^~=.]|[cvuHrkdb](?![A-Za-z]))"
_ACCENTED_LETTER = r"\{\s*(?:\\[ij]\b|\w)?\s*\}|\\[ij]\b(?:\{\}| )?|\w"
ACCENTED = lazy.regex(rf"{_ACCENT}\s*(?:{_ACCENTED_LETTER})")
_OWN = {
    **{mark: mark for mark in "%&_#${}"},
    **dict.fromkeys((",", ";", ":", ">"), "\u00a0"),
    **dict.fromkeys(("-", "/", "@", "!"), ""),
    "S": "§",
    "textsection": "§",
    "LaTeX": "LaTeX",
    "LaTeXe": "LaTeX2e",
    "TeX": "TeX",
    "BibTeX": "BibTeX",
    "textbar": "|",
    **dict.fromkeys(("textless", "lt"), "<"),
    **dict.fromkeys(("textgreater", "gt"), ">"),
    "textminus": "−",
    "degree": "°",
    "euro": "€",
    "pounds": "£",
    "slash": "/",
    "lq": "‘",
    "rq": "’",
}


@cache
def _converter() -> Any:
    from pylatexenc.latex2text import LatexNodes2Text

    return LatexNodes2Text()


@cache
def symbol(name: str) -> str | None:
    """The text of a macro that stands for a character."""
    if name in _OWN:
        return _OWN[name]
    spec = _converter().latex_context.get_macro_spec(name)
    text = spec.simplify_repl if spec else None
    return text if isinstance(text, str) and len(text.strip()) == 1 else None


@cache
def accented(source: str) -> str:
    """The letter that a match of ACCENTED makes."""
    return unicodedata.normalize("NFC", str(_converter().latex_to_text(source)).strip().replace("ı", "i"))

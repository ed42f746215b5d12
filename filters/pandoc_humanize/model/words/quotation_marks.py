"""The one table of quotation marks."""

from typing import NamedTuple

from pandoc_humanize.support import lazy


class QuotationMarks(NamedTuple):
    opening: str
    closing: str
    straight: str
    tex_opening: str
    tex_closing: str


DOUBLE = QuotationMarks("“", "”", '"', "``", "''")
SINGLE = QuotationMarks("‘", "’", "'", "`", "'")

# By curly mark.
STRAIGHT = {curly: marks.straight for marks in (DOUBLE, SINGLE) for curly in (marks.opening, marks.closing)}
IN_TEX = {
    **{marks.opening: marks.tex_opening for marks in (DOUBLE, SINGLE)},
    **{marks.closing: marks.tex_closing for marks in (DOUBLE, SINGLE)},
}
# For use in a character class.
CURLY = "".join(STRAIGHT)
ANY_QUOTE = CURLY + DOUBLE.straight + SINGLE.straight


# „German“, „Polish”, ‚single‘ and ”Swedish”: straight marks would print as English ones, or leave half a pair.
FOREIGN_PAIR = lazy.regex(r"„[^„“”]*[“”]|‚[^‚‘’]*[‘’]|(?<!\S)”(?=\w)[^“”]*”")


def straightened(text: str) -> str:
    """On text that is not ASCII, this is several times quicker than `str.translate`."""
    for curly, straight in STRAIGHT.items():
        text = text.replace(curly, straight)
    return text

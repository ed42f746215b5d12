"""Text that Word does not show, by its own formatting or by a style's."""

from pandoc_humanize.formats.word.elements import Element, drop, enclosing, every, find, holds, is_on, tags
from pandoc_humanize.formats.word.fields import FIELD_PARTS, fields_in
from pandoc_humanize.formats.word.properties import ensure
from pandoc_humanize.formats.word.removal import is_empty, keep_valid, remove
from pandoc_humanize.formats.word.styles import Styles, stated

RUNS = "r m:r"  # of text, and of a formula
_HIDDEN = "rPr/vanish"


def hidden_runs(root: Element, styles: Styles) -> set[Element]:
    if not _may_hide(root, styles):
        return set()
    return {run for run in every(root, RUNS) if _is_hidden(run, styles)}


def remove_hidden(root: Element, styles: Styles, hidden: set[Element]) -> None:
    """`hidden` are the runs that go. All others are shown, even if they have since joined a hidden paragraph."""
    if not (hidden or _may_hide(root, styles)):
        return
    for run in hidden_runs(root, styles) - hidden:
        ensure(run, _HIDDEN, val=0)
    _remove_runs(root, hidden)
    for paragraph in every(root, "p"):
        mark = find(paragraph, "pPr")
        if mark is not None and is_empty(paragraph) and not holds(mark, "sectPr") and _is_hidden(mark, styles):
            remove(paragraph)
    for row in every(root, "tr"):
        if is_on(find(row, "trPr/hidden")) and not holds(row, RUNS):
            remove(row)
    keep_valid(root)


def _remove_runs(root: Element, hidden: set[Element]) -> None:
    """A field that is shown keeps its code and its ends, or it would be broken."""
    shown_fields = [field for field in fields_in(root) if any(node.getparent() not in hidden for node in field.content)]
    needed = {part.getparent() for field in shown_fields for part in field.parts}
    for run in (run for run in every(root, RUNS) if run in hidden):
        equation = enclosing(run, "m:oMath")
        if run in needed:
            drop(*(child for child in run if child.tag not in tags(f"rPr {FIELD_PARTS}")))
        else:
            remove(run)
        if equation is not None and not holds(equation, "m:t"):
            remove(equation)


def _may_hide(root: Element, styles: Styles) -> bool:
    return holds(root, "vanish") or (styles.root is not None and holds(styles.root, "vanish"))


def _is_hidden(holder: Element, styles: Styles) -> bool:
    """`holder` is a run, or the properties that hold those of a paragraph's mark."""
    if (own := find(holder, _HIDDEN)) is not None:
        return is_on(own)
    paragraph, table = enclosing(holder, "p"), enclosing(holder, "tbl")
    chains = (styles.of_run(holder), styles.of_paragraph(paragraph), styles.of_table(table))
    return sum(is_on(stated(chain, _HIDDEN)) for chain in chains) % 2 == 1  # in Word, two hiding styles cancel out

"""Text that Word does not show, by its own formatting or by a style's."""

from pandoc_humanize.formats.word.elements import Element, drop, enclosing, every, find, holds, is_on, tags
from pandoc_humanize.formats.word.fields import FIELD_PARTS, fields_in
from pandoc_humanize.formats.word.removal import is_empty, keep_valid, remove
from pandoc_humanize.formats.word.styles import Styles, stated

_HIDDEN = "rPr/vanish"


def hidden_runs(root: Element, styles: Styles) -> list[Element]:
    if not _may_hide(root, styles):
        return []
    return [run for run in every(root, "r") if _is_hidden(run, styles)]


def remove_hidden(root: Element, styles: Styles) -> None:
    """From one part of a file."""
    if not _may_hide(root, styles):
        return
    hidden = hidden_runs(root, styles)
    needed = _runs_of_shown_fields(root, set(hidden))
    for run in hidden:
        if run in needed:
            drop(*(child for child in run if child.tag not in tags(f"rPr {FIELD_PARTS}")))
        else:
            remove(run)
    for paragraph in every(root, "p"):
        mark = find(paragraph, "pPr")
        if mark is not None and is_empty(paragraph) and not holds(mark, "sectPr") and _is_hidden(mark, styles):
            remove(paragraph)
    for row in every(root, "tr"):
        if is_on(find(row, "trPr/hidden")) and not holds(row, "r"):
            remove(row)
    keep_valid(root)


def _may_hide(root: Element, styles: Styles) -> bool:
    return holds(root, "vanish") or (styles.root is not None and holds(styles.root, "vanish"))


def _is_hidden(holder: Element, styles: Styles) -> bool:
    """`holder` is a run, or the properties that hold those of a paragraph's mark."""
    if (own := find(holder, _HIDDEN)) is not None:
        return is_on(own)
    by_character_style = is_on(stated(styles.of_run(holder), _HIDDEN))
    by_paragraph_style = is_on(stated(styles.of_paragraph(enclosing(holder, "p")), _HIDDEN))
    return by_character_style != by_paragraph_style  # in Word, two hiding styles cancel out


def _runs_of_shown_fields(root: Element, hidden: set[Element]) -> set[Element]:
    """A field that lost its code or one of its ends would be broken."""
    shown = [field for field in fields_in(root) if any(node.getparent() not in hidden for node in field.content)]
    return {part.getparent() for field in shown for part in field.parts}

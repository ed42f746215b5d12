"""Remove the text that Word does not show, from one part of a file."""

from typing import Any

from docx.oxml.ns import qn

from pandoc_humanize.formats.word.accepting import is_empty, remove
from pandoc_humanize.formats.word.package import OFF, drop, style_chain, tags, value_of

_FIELD_PARTS = tags("fldChar instrText")


def remove_hidden(root: Any, styles: Any) -> None:
    if all(tree is None or next(tree.iter(qn("w:vanish")), None) is None for tree in (root, styles)):
        return
    runs = list(root.iter(qn("w:r")))
    hidden = {run for run in runs if _is_hidden(run, next(run.iterancestors(qn("w:p")), None), styles)}
    in_shown_fields = _parts_of_shown_fields(runs, hidden)
    for run in (run for run in runs if run in hidden):
        if run in in_shown_fields:
            for child in [child for child in run if child.tag not in (*_FIELD_PARTS, qn("w:rPr"))]:
                drop(child)
        else:
            remove(run)
    for paragraph in list(root.iter(qn("w:p"))):
        ends_section = next(paragraph.iter(qn("w:sectPr")), None) is not None
        if is_empty(paragraph) and not ends_section and _is_hidden(paragraph.find(qn("w:pPr")), paragraph, styles):
            remove(paragraph)
    for row in list(root.iter(qn("w:tr"))):
        if value_of(row, "trPr", "hidden") not in OFF and next(row.iter(qn("w:r")), None) is None:
            remove(row)


def _is_hidden(holder: Any, paragraph: Any, styles: Any) -> bool:
    """`holder` is a run, or the properties that hold those of a paragraph's mark."""
    if (own := value_of(holder, "rPr", "vanish")) is not None:
        return own not in OFF
    by_style = []
    for style_id in (value_of(holder, "rPr", "rStyle"), value_of(paragraph, "pPr", "pStyle")):
        stated = (value_of(style, "rPr", "vanish") for style in style_chain(styles, style_id))
        by_style.append(next((value for value in stated if value is not None), None) not in OFF)
    return by_style[0] != by_style[1]  # in Word, two hiding styles cancel out


def _parts_of_shown_fields(runs: list[Any], hidden: set[Any]) -> set[Any]:
    """A field that lost its code or one of its ends would be broken."""
    kept: set[Any] = set()
    open_fields: list[list[Any]] = []
    for run in runs:
        marks = [mark.get(qn("w:fldCharType")) for mark in run.findall(qn("w:fldChar"))]
        open_fields += [[] for mark in marks if mark == "begin"]
        for field in open_fields:
            field.append(run)
        for _ in range(min(marks.count("end"), len(open_fields))):
            if not hidden.issuperset(field := open_fields.pop()):
                kept.update(field)
    kept.update(*open_fields)
    return {run for run in kept if any(child.tag in _FIELD_PARTS for child in run)}

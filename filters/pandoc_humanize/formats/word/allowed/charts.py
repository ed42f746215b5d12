"""A chart draws from its own copy of its workbook's cells. Keep of that copy what is drawn."""

import re

from pandoc_humanize.formats.word.elements import Element, drop, every, find, holds, tags, w

_CELLS = re.compile(r"!(\$[A-Z]{1,3}\$\d+(?::\$[A-Z]{1,3}\$\d+)?)$")


def keep_drawn(chart: Element) -> None:
    """Series that are filtered out must be gone already."""
    for formula in every(chart, "c:f c15:f"):  # it names a sheet, and perhaps a file
        cells = _CELLS.search(formula.text or "")
        formula.text = f"Sheet1!{cells[1] if cells else '$A$1'}"
    for count in every(chart, "c:ptCount"):
        points = every(count.getparent(), "c:pt")
        drop(*(point for point in points if _number(point, "idx") >= _number(count, "val")))
    all_series = every(chart, "c:ser")
    for series in all_series:
        if not _shows_name(series, chart, all_series):
            drop(*series.findall(w("c:tx")))
        for labels in series.iterchildren(*tags("c:cat c:xVal")):
            is_position = holds(labels, "c:numRef c:numLit") and (labels.tag == w("c:xVal") or holds(chart, "c:dateAx"))
            if not is_position and not _shows_categories(series, chart, all_series):
                drop(labels)
        if not _labels_show(series, "c15:showDataLabelsRange", "CELLRANGE"):
            drop(*(cells.getparent() for cells in every(series, "c15:datalabelsRange")))
    if not holds(chart, "c:legend"):
        drop(*every(chart, "c:name"))  # of trend lines


def _shows_name(series: Element, chart: Element, all_series: list[Element]) -> bool:
    if holds(chart, "c:dTable c:serAx") or _labels_show(series, "c:showSerName", "SERIESNAME"):
        return True
    title = find(chart, "c:chart/c:title")
    has_own_title = title is not None and holds(title, "a:t c:v")
    has_no_title = title is None and _is_set(find(chart, "c:chart/c:autoTitleDeleted"))
    may_be_title = len(all_series) == 1 or series.getparent().tag.lower().endswith(("piechart", "pie3dchart"))
    if may_be_title and not has_own_title and not has_no_title:
        return True
    # Where kinds of chart are combined, the legend has an order of its own.
    is_one_kind = len({one.getparent() for one in all_series}) == 1
    struck = [entry for entry in every(chart, "c:legendEntry") if _is_set(find(entry, "c:delete"))]
    is_struck = is_one_kind and all_series.index(series) in [_number(find(entry, "c:idx"), "val") for entry in struck]
    return holds(chart, "c:legend") and not is_struck


def _shows_categories(series: Element, chart: Element, all_series: list[Element]) -> bool:
    """An axis takes its labels from the first series, for all of them."""
    if holds(chart, "c:dTable") or any(_labels_show(one, "c:showCatName", "CATEGORYNAME") for one in all_series):
        return True
    axes = every(chart, "c:catAx c:dateAx")
    has_color_by_point = not axes or (len(all_series) == 1 and _is_set(find(series.getparent(), "c:varyColors")))
    is_in_legend = holds(chart, "c:legend") and has_color_by_point and find(series, "c:xVal") is None
    return is_in_legend or any(map(_has_labels, axes))


def _has_labels(axis: Element) -> bool:
    place = find(axis, "c:tickLblPos")
    return not _is_set(find(axis, "c:delete")) and (place is None or place.get("val") != "none")


def _labels_show(series: Element, switch: str, field_type: str) -> bool:
    holders = [series, *series.getparent().findall(w("c:dLbls"))]
    is_switched_on = any(_is_set(one) for holder in holders for one in every(holder, switch))
    return is_switched_on or any(field.get("type") == field_type for field in every(series, "a:fld"))


def _is_set(switch: Element) -> bool:
    return switch is not None and switch.get("val") not in ("0", "false")


def _number(element: Element, attribute: str) -> int:
    stated = "" if element is None else element.get(attribute, "")
    return int(stated) if stated.isdecimal() else 0

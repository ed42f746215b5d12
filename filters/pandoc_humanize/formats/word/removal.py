"""Take content out of a Word file, and leave a file that Word will open."""

from pandoc_humanize.formats.word.elements import Element, drop, every, holds, local_name, make, tags, w

MARKERS = "bookmarkStart bookmarkEnd commentRangeStart commentRangeEnd proofErr permStart permEnd"  # print nothing
# Each of these goes when it no longer holds what it needs.
_NEEDS = {
    w("tbl"): "tr",
    w("tr"): "tc",
    **dict.fromkeys(tags("hyperlink smartTag fldSimple sdt m:oMath m:oMathPara m:r"), "r m:t p tc"),
}


def remove(element: Element) -> None:
    """Also what is left with nothing in it: a link, a row with no cell, a table with no row."""
    holder = element.getparent()
    drop(element)
    if holder is not None and holder.tag == w("sdtContent"):
        holder = holder.getparent()
    if holder is not None and holder.tag in _NEEDS and not holds(holder, _NEEDS[holder.tag]):
        remove(holder)


def is_empty(paragraph: Element) -> bool:
    return all(child.tag == w("pPr") or child.tag in tags(MARKERS) for child in paragraph)


def keep_valid(root: Element) -> None:
    """Word refuses a table with no row, a cell that does not end with a paragraph, and an empty note."""
    if root.tag == w("settings"):  # its "footnote" is no note, but names one
        return
    drop(*(table for table in every(root, "tbl") if not holds(table, "tr")))
    for holder in every(root, "tc txbxContent footnote endnote hdr ftr body"):
        blocks = [local_name(child) for child in holder if child.tag in tags("p tbl sdt customXml altChunk")]
        if not blocks:
            holder.insert(len(holder.findall(w("tcPr"))), make("p"))
        elif blocks[-1] == "tbl" and holder.tag == w("tc"):
            holder.append(make("p"))
    starts = {start.get(w("id")) for start in every(root, "bookmarkStart")}
    whole = starts & {end.get(w("id")) for end in every(root, "bookmarkEnd")}
    drop(*(half for half in every(root, "bookmarkStart bookmarkEnd") if half.get(w("id")) not in whole))

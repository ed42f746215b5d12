"""Accept the tracked changes in one part of a Word file, as Word's "Accept All Changes" does."""

from typing import Any

from docx.oxml.ns import qn

from pandoc_humanize.formats.word.package import drop, element, is_inside, tags, unwrap

_WORD_2010 = "{http://schemas.microsoft.com/office/word/2010/wordml}"
INSERTED = (*tags("ins cellIns"), f"{_WORD_2010}conflictIns")
DELETED = (*tags("del cellDel"), f"{_WORD_2010}conflictDel")
MOVED_AWAY, MOVED_HERE = tags("moveFrom moveTo")
REFORMATTED = tags(
    "rPrChange pPrChange sectPrChange tblPrChange tblPrExChange tblGridChange trPrChange tcPrChange "
    "numberingChange cellMerge"
)
_RANGES = tags(
    " ".join(
        f"{kind}Range{end}"
        for kind in ("moveFrom", "moveTo", "customXmlIns", "customXmlDel", "customXmlMoveFrom", "customXmlMoveTo")
        for end in ("Start", "End")
    )
)
_MARKERS = tags("bookmarkStart bookmarkEnd proofErr permStart permEnd")
_WRAPPERS = (*tags("hyperlink smartTag fldSimple sdt"), qn("m:oMath"), qn("m:oMathPara"), qn("m:r"))
_PRINTED = (qn("w:r"), qn("m:t"), qn("w:p"), qn("w:tc"))
_PARAGRAPH, _PROPERTIES = tags("p pPr")
_MERGES = {"rest": "restart", "cont": "continue"}


def accept_changes(root: Any) -> None:
    for merge in list(root.iter(qn("w:cellMerge"))):
        if state := _MERGES.get(merge.get(qn("w:vMerge"))):
            merge.getparent().vMerge_val = state
    for node in list(root.iter(*REFORMATTED, *_RANGES)):
        drop(node)
    unended = []  # paragraphs whose mark is deleted
    for mark in list(root.iter(*DELETED, MOVED_AWAY)):
        holder = mark.getparent()
        if holder.tag == qn("w:rPr") and holder.getparent().tag == _PROPERTIES:
            unended.append(holder.getparent().getparent())
            drop(mark)
        else:
            remove(_deleted_by(mark))
    for mark in list(root.iter(*INSERTED, MOVED_HERE)):
        unwrap(mark)
    for paragraph in unended:
        _join_to_next(paragraph)


def _deleted_by(mark: Any) -> Any:
    """A mark stands around deleted text, but inside the properties of a deleted row, cell or part of a formula."""
    holder = mark.getparent()
    if holder.tag in tags("trPr tcPr"):
        return holder.getparent()
    control = next(mark.iterancestors(qn("m:ctrlPr")), None)
    if control is not None and control.getparent().tag.endswith("Pr"):
        structure = control.getparent().getparent()
        texts = structure.iter(qn("m:t"))
        if all(is_inside(text, *DELETED) for text in texts):
            return structure
    return mark


def remove(node: Any) -> None:
    """Also what is left with nothing in it: a link, a row with no cell, a table with no row."""
    holder = node.getparent()
    drop(node)
    if holder is None:
        return
    if holder.tag == qn("w:sdtContent") and holder.getparent() is not None:
        holder = holder.getparent()
    needed = {qn("w:tr"): tags("tc"), qn("w:tbl"): tags("tr")} | dict.fromkeys(_WRAPPERS, _PRINTED)
    if holder.tag in needed and next(holder.iterdescendants(*needed[holder.tag]), None) is None:
        remove(holder)


def is_empty(paragraph: Any) -> bool:
    return all(child.tag in (_PROPERTIES, *_MARKERS) for child in paragraph)


def _join_to_next(paragraph: Any) -> None:
    """A paragraph's style is in its mark, so the joined one has the second's."""
    following = next((node for node in paragraph.itersiblings() if node.tag not in _MARKERS), None)
    if following is not None and following.tag == _PARAGRAPH:
        start = 0 if following.find(_PROPERTIES) is None else 1
        following[start:start] = [child for child in paragraph if child.tag != _PROPERTIES]
        drop(paragraph)
    elif is_empty(paragraph):
        remove(paragraph)


def keep_valid(root: Any) -> None:
    """Word refuses a cell or a note that does not end with a paragraph."""
    for holder in list(root.iter(*tags("tc txbxContent footnote endnote hdr ftr body"))):
        blocks = [child for child in holder if child.tag in tags("p tbl sdt customXml altChunk")]
        if blocks and blocks[-1].tag == qn("w:tbl") and holder.tag == qn("w:tc"):
            holder.append(element("p"))
        elif not blocks:
            holder.insert(len(holder.findall(qn("w:tcPr"))), element("p"))
    starts, ends = ({node.get(qn("w:id")) for node in root.iter(tag)} for tag in tags("bookmarkStart bookmarkEnd"))
    for half in list(root.iter(*tags("bookmarkStart bookmarkEnd"))):
        if half.get(qn("w:id")) not in starts & ends:
            drop(half)

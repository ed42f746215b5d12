"""Set a property in its right place. Word refuses a file whose elements are out of order."""

from pandoc_humanize.formats.word.elements import Element, local_name, make, tags, w

# The first children of each element, in the order of Word's schema. Only these can be set.
_ORDER = {
    "p": "pPr",
    "r": "m:rPr rPr",
    "tbl": "tblPr",
    "tr": "tblPrEx trPr",
    "tc": "tcPr",
    "style": """name aliases basedOn next link autoRedefine hidden uiPriority semiHidden unhideWhenUsed qFormat locked
        personal personalCompose personalReply rsid pPr rPr""",
    "pPr": """pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd tabs
        suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd
        snapToGrid spacing ind contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment
        textboxTightWrap outlineLvl divId cnfStyle rPr""",
    "rPr": """ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss
        imprint noProof snapToGrid vanish webHidden color spacing w kern position sz""",
    "tblPr": """tblStyle tblpPr tblOverlap bidiVisual tblStyleRowBandSize tblStyleColBandSize tblW jc tblCellSpacing
        tblInd tblBorders""",
    "tcPr": "cnfStyle tcW gridSpan hMerge vMerge",
    "sectPr": "headerReference footerReference footnotePr endnotePr type pgSz pgMar paperSrc pgBorders lnNumType",
}


def ensure(element: Element, path: str, /, **attributes: object) -> Element:
    """The element at a path such as "pPr/spacing", with these attributes. What is missing on the way is made."""
    for name in path.split("/"):
        if element.find(w(name)) is None:
            _insert_in_order(element, make(name))
        element = element.find(w(name))
    for key, value in attributes.items():
        element.set(w(key), str(value))
    return element


def _insert_in_order(parent: Element, new: Element) -> None:
    order = tags(_ORDER[local_name(parent)])
    earlier = [child for child in parent if child.tag in order[: order.index(new.tag)]]
    if earlier:
        earlier[-1].addnext(new)
    else:
        parent.insert(0, new)

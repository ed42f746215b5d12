"""Set a property in its right place. Word refuses a file whose elements are out of order."""

from pandoc_humanize.formats.word.elements import Element, every, local_name, make, tags, w

# The first children of each element, in the order of Word's schema. Only these can be set.
_ORDER = {
    "p": "pPr",
    "r": "m:rPr rPr",
    "tbl": "tblPr",
    "tr": "tblPrEx trPr",
    "tc": "tcPr",
    "style": """name aliases basedOn next link autoRedefine hidden uiPriority semiHidden unhideWhenUsed qFormat locked
        personal personalCompose personalReply rsid pPr rPr tblPr trPr tcPr tblStylePr""",
    "pPr": """pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd tabs
        suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd
        snapToGrid spacing ind contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment
        textboxTightWrap outlineLvl divId cnfStyle rPr sectPr""",
    "rPr": """ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss
        imprint noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd
        fitText vertAlign rtl cs em lang eastAsianLayout specVanish oMath""",
    "tblPr": """tblStyle tblpPr tblOverlap bidiVisual tblStyleRowBandSize tblStyleColBandSize tblW jc tblCellSpacing
        tblInd tblBorders shd tblLayout tblCellMar tblLook tblCaption tblDescription""",
    "tcPr": """cnfStyle tcW gridSpan hMerge vMerge tcBorders shd noWrap tcMar textDirection tcFitText vAlign hideMark
        headers""",
    "settings": """writeProtection view zoom removePersonalInformation removeDateAndTime doNotDisplayPageBoundaries
        displayBackgroundShape printPostScriptOverText printFractionalCharacterWidth printFormsData embedTrueTypeFonts
        embedSystemFonts saveSubsetFonts saveFormsData mirrorMargins alignBordersAndEdges bordersDoNotSurroundHeader
        bordersDoNotSurroundFooter gutterAtTop hideSpellingErrors hideGrammaticalErrors activeWritingStyle proofState
        formsDesign attachedTemplate linkStyles stylePaneFormatFilter stylePaneSortMethod documentType mailMerge
        revisionView trackRevisions doNotTrackMoves doNotTrackFormatting documentProtection autoFormatOverride
        styleLockTheme styleLockQFSet defaultTabStop autoHyphenation consecutiveHyphenLimit hyphenationZone
        doNotHyphenateCaps showEnvelope summaryLength clickAndTypeStyle defaultTableStyle evenAndOddHeaders
        bookFoldRevPrinting bookFoldPrinting bookFoldPrintingSheets drawingGridHorizontalSpacing
        drawingGridVerticalSpacing displayHorizontalDrawingGridEvery displayVerticalDrawingGridEvery
        doNotUseMarginsForDrawingGridOrigin drawingGridHorizontalOrigin drawingGridVerticalOrigin doNotShadeFormData
        noPunctuationKerning characterSpacingControl printTwoOnOne strictFirstAndLastChars noLineBreaksAfter
        noLineBreaksBefore savePreviewPicture doNotValidateAgainstSchema saveInvalidXml ignoreMixedContent
        alwaysShowPlaceholderText doNotDemarcateInvalidXml saveXmlDataOnly useXSLTWhenSaving saveThroughXslt showXMLTags
        alwaysMergeEmptyNamespace updateFields hdrShapeDefaults footnotePr endnotePr compat docVars rsids m:mathPr
        attachedSchema themeFontLang clrSchemeMapping doNotIncludeSubdocsInStats doNotAutoCompressPictures forceUpgrade
        captions readModeInkLockDown smartTagType shapeDefaults doNotEmbedSmartTags decimalSymbol listSeparator""",
    "pBdr": "top left bottom right between bar",
    **dict.fromkeys(("tblBorders", "tcBorders"), "top start left bottom end right insideH insideV tl2br tr2bl"),
    **dict.fromkeys(("tblCellMar", "tcMar"), "top start left bottom end right"),
    "m:rPr": "m:lit m:nor m:scr m:sty m:brk m:aln",
    "m:mcPr": "m:count m:mcJc",
    "m:dPr": "m:begChr m:sepChr m:endChr m:grow m:shp",
    "m:groupChrPr": "m:chr m:pos m:vertJc",
    "sectPr": "headerReference footerReference footnotePr endnotePr type pgSz pgMar paperSrc pgBorders lnNumType",
}
_WITH_CONTENT = ("p", "r", "tbl", "tr", "tc", "sectPr")  # their lists are not whole
_REPEATED = tags("tblStylePr activeWritingStyle attachedSchema smartTagType")


def ensure(element: Element, path: str, /, **attributes: object) -> Element:
    """The element at a path such as "pPr/spacing", with these attributes. What is missing on the way is made."""
    for name in path.split("/"):
        if element.find(w(name)) is None:
            _insert_in_order(element, make(name))
        element = element.find(w(name))
    for key, value in attributes.items():
        element.set(w(key), str(value))
    return element


def put_in_order(root: Element) -> None:
    """Programs other than Word write properties in any order, and some twice. The last counts, as it does in Word."""
    for name in _ORDER.keys() - _WITH_CONTENT:
        places = {tag: place for place, tag in enumerate(tags(_ORDER[name]))}
        for holder in every(root, name):
            last = {child.tag: child for child in holder}
            kept = [
                child
                for child in holder
                if child.tag not in places or child.tag in _REPEATED or last[child.tag] is child
            ]
            ordered = sorted(kept, key=lambda child: places.get(child.tag, len(places)))
            if ordered != list(holder):
                holder[:] = ordered


def _insert_in_order(parent: Element, new: Element) -> None:
    order = tags(_ORDER[local_name(parent)])
    earlier = [child for child in parent if child.tag in order[: order.index(new.tag)]]
    if earlier:
        earlier[-1].addnext(new)
    else:
        parent.insert(0, new)

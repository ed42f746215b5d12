# What a Word file may hold when it leaves its author. Whatever is not listed is left out.
# The names are those of ECMA-376. Lists are separated by spaces, and * stands for any element.

# Vocabularies that only draw. All their elements stay, but for `not-drawn`.
drawing-vocabularies: a c cdr dgm dsp lc m mc pic v w10 wp wp14 wpc wpg wps
not-drawn: >-
  a:audioCd a:custClrLst a:extraClrSchemeLst c:pivotFmts c:pivotSource c:printSettings c:protection dgm:clrData dgm:desc
  dgm:sampData dgm:styleData dgm:title

# Of the other vocabularies, only these elements stay.
elements:
  w: >-
    abstractNum abstractNumId adjustLineHeightInTable adjustRightInd alignBordersAndEdges alignTablesRowByRow
    allowSpaceOfSameStyleInTable altName applyBreakingRules autofitToFirstFixedWidthCell autoHyphenation autoRedefine
    autoSpaceDE autoSpaceDN autoSpaceLikeWord95 b background balanceSingleByteDoubleByteWidth bar basedOn bCs bdo bdr
    between bibliography bidi bidiVisual blockQuote body bodyDiv bookFoldPrinting bookFoldPrintingSheets
    bookFoldRevPrinting bookmarkEnd bookmarkStart bordersDoNotSurroundFooter bordersDoNotSurroundHeader bottom br
    cachedColBalance cantSplit caps characterSpacingControl charset checkBox checked citation clrSchemeMapping cnfStyle
    col color cols compat compatSetting consecutiveHyphenLimit contextualSpacing continuationSeparator convMailMergeEsc
    cr cs dayLong dayShort ddList decimalSymbol default defaultTabStop dir dirty displayBackgroundShape
    displayHangulFixedWidth div divBdr divId divs divsChild docDefaults docGrid docPartGallery docPartObj
    docPartUnique document doNotAutoCompressPictures doNotAutofitConstrainedTables doNotBreakConstrainedForcedTable
    doNotBreakWrappedTables doNotExpandShiftReturn doNotHyphenateCaps doNotLeaveBackslashAlone doNotSnapToGridInCell
    doNotSuppressIndentation doNotSuppressParagraphBorders doNotUseEastAsianBreakRules doNotUseHTMLParagraphAutoSpacing
    doNotUseIndentAsNumberingTabStop doNotVertAlignCellWithSp doNotVertAlignInTxbx doNotWrapTextWithPunct drawing
    dstrike eastAsianLayout effect em embedBold embedBoldItalic embedItalic embedRegular embedSystemFonts
    embedTrueTypeFonts emboss enabled end endnote endnotePr endnoteRef endnoteReference endnotes equation
    evenAndOddHeaders family ffData fitText fldChar fldData fldSimple font fonts footerReference footnote
    footnoteLayoutLikeWW8 footnotePr footnoteRef footnoteReference footnotes forgetLastTabAlignment formProt framePr ftr
    gridAfter gridBefore gridCol gridSpan group growAutofit gutterAtTop hdr headerReference hidden hideMark highlight
    hMerge hps hpsBaseText hpsRaise hyperlink hyphenationZone i iCs id ilvl imprint ind insideH insideV instrText isLgl
    jc keepLines keepNext kern kinsoku lang layoutRawTableWidth layoutTableRowsApart left legacy lid lineWrapLikeWord6
    link listEntry listSeparator lnNumType locked lvl lvlJc lvlOverride lvlPicBulletId lvlRestart lvlText marBottom
    marLeft marRight marTop mirrorIndents mirrorMargins monthLong monthShort multiLevelType mwSmallCaps name next
    noBreakHyphen noColumnBalance noEndnote noExtraLineSpacing noLeading noLineBreaksAfter noLineBreaksBefore noProof
    noPunctuationKerning noSpaceRaiseLower noTabHangInd notTrueType noWrap num numbering numFmt numId numPicBullet numPr
    numRestart numStart numStyleLink object oMath outline outlineLvl overflowPunct p pageBreakBefore panose1 paperSrc
    pBdr pgBorders pgMar pgNum pgNumType pgSz pict picture pitch pos position pPr pPrDefault printBodyTextBeforeHeader
    printColBlack printFractionalCharacterWidth printPostScriptOverText printTwoOnOne pStyle ptab qFormat r result
    rFonts richText right rPr rPrDefault rStyle rt rtl rtlGutter ruby rubyAlign rubyBase rubyPr saveSubsetFonts sdt
    sdtContent sdtEndPr sdtPr sectPr selectFldWithFirstOrLastChar semiHidden separator settings shadow
    shapeLayoutLikeWW8 shd showBreaksInFrames showingPlcHdr sig size sizeAuto smallCaps snapToGrid softHyphen spaceForUL
    spacing spacingInWholePoints specVanish splitPgBreakAndParaMark start startOverride strictFirstAndLastChars strike
    style styleLink styles subFontBySize suff suppressAutoHyphens suppressBottomSpacing suppressLineNumbers
    suppressOverlap suppressSpacingAtTopOfPage suppressSpBfAfterPgBrk suppressTopSpacing suppressTopSpacingWP
    swapBordersFacingPages sym sz szCs t tab tabs tag tbl tblBorders tblCaption tblCellMar tblCellSpacing tblDescription
    tblGrid tblHeader tblInd tblLayout tblLook tblOverlap tblpPr tblPr tblPrEx tblStyle tblStyleColBandSize tblStylePr
    tblStyleRowBandSize tblW tc tcBorders tcFitText tcMar tcPr tcW text textAlignment textboxTightWrap textDirection
    themeFontLang titlePg tl2br top topLinePunct tr tr2bl trHeight trPr truncateFontHeightsLikeWP6 txbxContent type u
    uiPriority ulTrailSpace underlineTabInNumList unhideWhenUsed useAltKinsokuLineBreakRules useAnsiKerningPairs
    useFELayout useNormalStyleForList usePrinterMetrics useSingleBorderforContiguousCells useWord2002TableStyleRules
    useWord97LineBreakRules vAlign vanish vertAlign vMerge w wAfter wBefore webHidden webSettings widowControl wordWrap
    wpJustification wpSpaceWidth wrapTrailSpaces yearLong yearShort
  w14: >-
    alpha bevel bevelB bevelT camera checkbox checked checkedState cntxtAlts contourClr extrusionClr fillToRect glow
    gradFill gs gsLst hueMod ligatures lightRig lin lum lumMod lumOff miter noFill numForm numSpacing path props3d
    prstDash reflection rot round sat satMod satOff scene3d schemeClr shade shadow solidFill srgbClr styleSet
    stylisticSets textFill textOutline tint uncheckedState
  w15: footnoteColumns
  w16se: symEx
  a14: m useLocalDpi
  asvg: svgBlip
  c14: invertSolidFillFmt spPr style
  c15: datalabelsRange dlblRangeCache f layout leaderLines showDataLabelsRange showLeaderLines spPr
  o: OLEObject lock

# Attributes, by their prefix. Each may hold a number or a keyword; `none` is for those of drawings.
attributes:
  w: >-
    abstractNumId accent1 accent2 accent3 accent4 accent5 accent6 after afterAutospacing afterLines alignment anchor
    anchorLock ascii asciiTheme before beforeAutospacing beforeLines bg1 bg2 bidi bottom bottomFromText chapNum chapSep
    chapStyle char characterSet charSpace clear code color combine combineBrackets countBy cs csb0 csb1 cstheme
    customMarkFollows customStyle default dirty display distance dropCap dxaOrig dyaOrig eastAsia eastAsiaTheme end
    endChars equalWidth evenHBand evenVBand fill first firstColumn firstLine firstLineChars firstRow firstRowFirstColumn
    firstRowLastColumn fldCharType fldLock fmt followedHyperlink font fontKey footer format frame gutter h hAnchor
    hanging hangingChars hAnsi hAnsiTheme header hint horzAnchor hRule hSpace hyperlink id ilvl instr lang lastColumn
    lastRow lastRowFirstColumn lastRowLastColumn leader left leftChars leftFromText legacy legacyIndent legacySpace line
    linePitch lineRule lines name noHBand noVBand null num numId numPicBulletId oddHBand oddVBand offsetFrom orient
    other pos relativeTo restart right rightChars rightFromText sep shadow space start startChars styleId subsetted sz
    t1 t2 tblpX tblpXSpec tblpY tblpYSpec tentative themeColor themeFill themeFillShade themeFillTint themeShade
    themeTint top topFromText type uri usb0 usb1 usb2 usb3 val vAnchor vert vertAnchor vertCompress vSpace w wrap x
    xAlign y yAlign zOrder
  none: >-
    a accent1 accent2 accent3 accent4 accent5 accent6 adj algn alignshape alignWithMargins allowOverlap alt altLang amt
    anchor anchorCtr anchorx anchory ang angle animBg arcsize arg arrowok aspect axis b bandCol bandRow baseline
    behindDoc bg1 bg2 bilevel bIns blackAndWhite blacklevel bld bldStep blend blipPhldr blurRad bright bwMode cap
    categoryIdx char charset chOrder chromakey cmpd cnt coherent3DOff color color2 colors compatLnSpc contourW contrast
    control1 control2 coordorigin coordsize copies cropbottom cropleft cropright croptop csCatId cstate csTypeId custAng
    custFlipHor custFlipVert custLinFactNeighborX custLinFactNeighborY custLinFactX custLinFactY custRadScaleInc
    custRadScaleRad custScaleX custScaleY custSzX custSzY custT cx cxnId cy d dashstyle def defStyle defTabSz descr
    destId destOrd differentFirst differentOddEven dir dirty dist distB distL distR distT dpi draft dx dy dz eaLnBrk
    editas edited embosscolor endA endAngle endarrow endarrowlength endarrowwidth endcap endPos eqn err ext extrusionH
    extrusionOk fact fadeDir fill fillcolor filled fillok filltype firstCol firstPageNumber firstRow fitpath fitshape
    flip flipH flipV fLocksText fmla focus focusposition focussize folHlink fontAlgn fontScale footer for forceAA
    formatCode forName fov fPublished from fromWordArt func g gain gamma gdRefAng gdRefR gdRefX gdRefY gradientshapeok
    grayscale gridSpan grow h hangingPunct header hidden hideGeom hideLastTrans hlink hMerge horizontalDpi horzOverflow
    hR hue hueDir i id idx imagealignshape imageaspect imagesize indent inset insetpen insetpenok invx invy isComment
    joinstyle kern kumimoji kx ky l lang lastClr lastCol lastRow lat latinLnBrk layoutInCell len lim limo linestyle lIns
    lkTxEntry lnSpcReduction loCatId locked lon loTypeId lum lvl map marB marL marR marT matrix max maxAng maxR maxX
    maxY meth method minAng minR minVer minX minY miterlimit modelId moveWith n name noAdjustHandles noChangeArrowheads
    noChangeAspect noChangeShapeType noCrop noDrilldown noEditPoints noGrp noMove noProof noResize normalEastAsianFlow
    normalizeH noRot noSelect noTextEdit noUngrp numCol obscured offset offset2 on op opacity orientation origin panose
    paperHeight paperSize paperWidth parTransId path phldr pitchFamily points polar pos position preferRelativeResize
    presAssocID presId presName presStyleCnt presStyleIdx presStyleLbl pri print prst prstMaterial ptType qsCatId
    qsTypeId r rad radiusrange recolor recolortarget ref refFor refForName refPtType refType relativeFrom relativeHeight
    relId resId rev rig rIns rot rotate rotWithShape rowSpan rtl rtlCol sat scaled script seq seriesIdx shadow shadowok
    sibTransId side simplePos size sourceLinked sp spc spcCol spcFirstLastPara srcId srcOrd st stA stAng startAngle
    startarrow startarrowlength startarrowwidth startAt step stPos strike string stroke strokecolor stroked strokeok
    strokeweight style styleId styleLbl styleName swAng switch sx sy sz t textboxrect textpathok thresh time tIns title
    to track trim tx tx1 tx2 txBox ty type typeface u uniqueId upright uri useA useDef useFirstPageNumber v val vert
    verticalDpi vertOverflow vMerge w weight width wR wrap wrapcoords wrapText x xrange xscale y yrange z zoom zOrderOff
  w14: >-
    algn ang b blurRad cap cmpd contourW dir dist endA endPos extrusionH fadeDir font h id kx ky l lat lim lon path pos
    prst prstMaterial r rad rev rig scaled stA stPos sx sy t val w
  w15: restartNumberingAfterBreak val
  w16se: char font
  m: alnAt val
  mc: Ignorable
  o: >-
    allowincell allowoverlap bullet connectortype connecttype hr hralign hrnoshade hrpct hrstd ole oned opacity2
    preferrelative spid spt
  v: ext
  xml: space

# These may hold any text, since the page shows it, or depends on it.
free-attributes:
  w:val: >-
    w:altName w:basedOn w:decimalSymbol w:link w:listEntry w:listSeparator w:lvlText w:name w:next w:noLineBreaksAfter
    w:noLineBreaksBefore w:numStyleLink w:pStyle w:rStyle w:styleLink w:tag w:tblStyle
  w:styleId: w:style
  w:name: w:font
  w:ascii: w:rFonts
  w:hAnsi: w:rFonts
  w:eastAsia: w:rFonts
  w:cs: w:rFonts
  w:font: w:sym
  w:format: w:numFmt
  w:instr: w:fldSimple
  w14:font: "*"
  w16se:font: "*"
  m:val: m:begChr m:chr m:endChr m:mathFont m:sepChr
  typeface: "*"
  char: a:buChar
  formatCode: "*"
  string: v:textpath

# Only these elements may hold text.
free-texts: a:t c:formatCode c:name c:separator c:v m:t w:fldData w:instrText w:t c:f c15:f

# Fields that Word works out from the paper itself, or that print their own code. Others become the text that they show.
fields: >-
  = ADVANCE AUTONUM AUTONUMLGL AUTONUMOUT BIBLIOGRAPHY CITATION DATE EQ FORMCHECKBOX FORMDROPDOWN GOTOBUTTON LISTNUM
  MACROBUTTON NOTEREF NUMPAGES PAGE PAGEREF REF SECTION SECTIONPAGES SEQ STYLEREF SYMBOL TIME TOC

# Styles that Word applies by itself, and so stay where no text names them. Each may have a level after it.
automatic-styles: [bibliography, caption, endnote reference, endnote text, footer, footnote reference, footnote text,
  header, heading, hyperlink, line number, normal, page number, table of figures, toc]

# What a citation may hold: the facts that citation styles print, and what its manager needs to work on it.
citations:
  csl: >-
    citationID citationItems itemData properties mendeley schema formattedCitation plainCitation
    plainTextFormattedCitation noteIndex dontUpdate unsorted isEdited manualOverride isManuallyOverridden citeprocText
    manualOverrideText manualFormatting locator label prefix suffix suppress-author author-only type title title-short
    shortTitle container-title container-title-short journalAbbreviation collection-title collection-number volume-title
    original-title reviewed-title author editor translator container-author collection-editor director composer
    illustrator interviewer recipient reviewed-author family given literal dropping-particle non-dropping-particle
    parse-names issued accessed original-date event-date date-parts season circa raw volume issue number
    number-of-volumes chapter-number edition version section page page-first number-of-pages publisher publisher-place
    event event-title event-place genre medium authority jurisdiction language DOI ISBN ISSN PMID PMCID URL
  endnote: >-
    EndNote Cite AuthorYear ExcludeAuth ExcludeYear Hidden Author Year RecNum Prefix Suffix Pages DisplayText record
    rec-number foreign-keys key app ref-type name style face font size contributors authors secondary-authors
    tertiary-authors subsidiary-authors author titles title secondary-title tertiary-title alt-title short-title
    translated-title periodical alt-periodical full-title abbr-1 abbr-2 abbr-3 pages volume number num-vols edition
    section dates year pub-dates date pub-location publisher isbn work-type urls related-urls url
    electronic-resource-num language
  citavi: >-
    $id $ref $type Entries Id ReferenceId Reference ParentReference ReferenceType Project RangeStart RangeLength Tag
    Text WAIVersion FormattedText Count TextUnits FontStyle Neutral Bold Italic Superscript Subscript ReadingOrder
    Prefix Suffix NoPar PersonOnly YearOnly BibliographyEntry AssociateWithPlaceholderTag PageRange StartPage EndPage
    IsFullyNumeric Number NumberingType NumeralSystem OriginalString PrettyString Authors Editors Collaborators
    Organizations FirstName MiddleName LastName Title Subtitle TitleSupplement Periodical SeriesTitle Publishers Name
    StandardAbbreviation Year Date AccessDate Volume NumberOfVolumes Edition PlaceOfPublication OnlineAddress Doi Isbn
    Issn PubMedId PmcId Language LanguageCode
  paperpile: >-
    _id id citekey pubtype author editor first last initials jr collective formatted title booktitle series journal
    journalfull conference published year month day literal volume issue number chapter edition pages publisher address
    institution school doi isbn issn pmid pmc arxivid url language prefix suffix locator label suppress-author
  word: >-
    Source Tag SourceType LCID RefOrder Author Editor Translator BookAuthor Compiler Inventor NameList Person Last First
    Middle Corporate Title ShortTitle BookTitle JournalName PeriodicalTitle ConferenceName InternetSiteTitle
    PublicationTitle Year Month Day YearAccessed MonthAccessed DayAccessed Volume NumberVolumes Issue ChapterNumber
    Edition Version Pages Publisher City StateProvince CountryRegion Institution Department ThesisType Type Medium
    PatentNumber StandardNumber DOI URL

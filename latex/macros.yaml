# What each LaTeX macro and environment means for prose. The `latex-macros` and `latex-environments` settings add
# rows in the same form. docs/latex.md lists the kinds, and the letters that describe arguments.
# Accents and symbols come from pylatexenc. A macro that is not here is read as prose.
# Notes, tracked changes and comment environments depend on the project: see formats/latex in the package.
macros:
  # Structure
  part: heading1
  chapter: heading1
  addchap: heading1
  section: heading2
  addsec: heading2
  bmsection: heading2
  subsection: heading3
  bmhead: heading3
  subsubsection: heading4
  paragraph: heading5
  subparagraph: heading5
  frametitle: heading2 t
  title: title
  subtitle: title
  Title: title
  icmltitle: title
  abstract: abstract
  Abstract: abstract
  abstracttext: abstract
  significancestatement: abstract
  abstracts: abstract ttttt
  acknowledgments: acknowledgments
  acknowledgements: acknowledgments
  acks: acknowledgments
  acknow: acknowledgments
  ack: acknowledgments
  caption: caption
  subcaption: caption
  captionsub: caption
  tablecaption: caption
  tabnote: caption
  figurenote: caption
  tablefoot: caption
  tablecomments: caption
  captionof: caption skot
  subcaptionbox: caption sotoot
  subfloat: caption OOt
  sidesubfloat: caption OOt
  subfigure: caption OOt
  subtable: caption OOt
  subtop: caption OOt
  subbottom: caption OOt
  captionabove: caption
  captionbelow: caption
  tbl: class-caption
  TBL: class-caption
  processtable: class-caption
  tableparts: class-caption
  tabcaption: class-caption
  figcaption: class-caption
  topcaption: class-caption
  bottomcaption: class-caption
  ttabbox: text ooott
  ffigbox: text ooott
  ctable: keyed-table
  footnote: footnote
  footnotetext: footnote
  endnote: footnote
  marginpar: footnote
  sidenote: footnote
  tablefootnote: footnote
  thanks: footnote
  fntext: footnote
  tnotetext: footnote
  titlenote: footnote
  item: item
  question: item o
  par: paragraph
  newpage: paragraph
  clearpage: paragraph
  cleardoublepage: paragraph
  maketitle: paragraph
  bigskip: paragraph
  medskip: paragraph
  smallskip: paragraph
  appendix: appendix
  appendices: appendix
  bibliography: bibliography k
  printbibliography: bibliography o
  label: label
  zlabel: label ok

  # Includes
  input: input
  include: input
  subfile: input
  subfileinclude: input
  InputIfFileExists: input-if-found ktt
  includestandalone: input ok
  import: import
  subimport: import
  inputfrom: import
  subinputfrom: import
  includefrom: import
  subincludefrom: import
  SweaveInput: input
  loadglsentries: input ok
  externaldocument: external
  zexternaldocument: external
  usepackage: package
  RequirePackage: package
  humanizesetup: settings

  # Text
  emph: emphasis
  textit: emphasis
  textsl: emphasis
  textbf: strong
  em: emphasis-switch
  it: emphasis-switch
  itshape: emphasis-switch
  slshape: emphasis-switch
  bf: strong-switch
  bfseries: strong-switch
  enquote: quoted
  say: quoted
  mkbibquote: quoted
  textquote: quoted sooot
  blockquote: quoted soot
  foreignquote: quoted skoot
  textcquote: quoted skoot
  blockcquote: quoted skoot
  epigraph: quotation tk
  reviewercomment: quotation sot
  revcomment: quotation sot
  refcomment: quotation sot
  referee: quotation sot
  shortpoint: quotation sot
  text: text
  opening: item t
  closing: item t
  textrm: text
  textsf: text
  textsc: text
  textup: text
  textmd: text
  textnormal: text
  underline: text
  uline: text
  ul: text
  hl: text
  mbox: text
  hbox: text
  fbox: text
  centerline: text
  textsubscript: text
  MakeUppercase: text
  MakeLowercase: text
  uppercase: text
  lowercase: text
  NoCaseChange: text
  spacedlowsmallcaps: text
  spacedallcaps: text
  add: text ot
  nohyphens: text
  mathrm: text
  textcolor: colour
  color: colour-switch
  colorbox: text okt
  foreignlanguage: text okt
  rotatebox: text okt
  hypertarget: text okt
  hyperlink: text okt
  fcolorbox: text okkt
  makebox: text oot
  framebox: text oot
  raisebox: text koot
  scalebox: text kot
  resizebox: text skkt
  multicolumn: text skkt
  adjustbox: text kt
  parbox: text oookt
  multirow: text okokot
  makecell: text ot
  thead: text ot
  shortstack: text ot
  texorpdfstring: text td
  change: text odt
  lettrine: join ott
  IEEEPARstart: join ott
  textsuperscript: superscript
  tnote: superscript
  href: link -
  hyperref: link -
  quad: space
  qquad: space
  enspace: space
  thinspace: space
  space: space
  hfill: space
  hfil: space
  nobreakspace: space
  and: space
  hspace: space sk
  hskip: space l
  kern: space l
  newline: line-break so
  linebreak: line-break so
  tabularnewline: line-break so
  break: line-break so

  # Citations
  cite: cite
  citep: cite
  citet: cite
  citealp: cite
  citealt: cite
  citeauthor: cite
  citeyear: cite
  citeyearpar: cite
  citenum: cite
  Citep: cite
  Citet: cite
  Citealp: cite
  Citealt: cite
  Citeauthor: cite
  Cite: cite
  parencite: cite
  Parencite: cite
  textcite: cite
  Textcite: cite
  autocite: cite
  Autocite: cite
  footcite: cite
  smartcite: cite
  supercite: cite
  fullcite: cite
  footfullcite: cite
  citetitle: cite
  citedate: cite
  onlinecite: cite
  citeA: cite
  citeN: cite
  citeNP: cite
  shortcite: cite
  newcite: cite
  citeonline: cite
  upcite: cite
  citen: cite
  citepalias: cite
  citetalias: cite
  cites: cite n
  parencites: cite n
  textcites: cite n
  autocites: cite n
  footcites: cite n
  Cites: cite n
  Parencites: cite n
  Textcites: cite n
  Autocites: cite n
  citetext: cite k

  # Cross-references
  ref: ref
  pageref: ref
  subref: ref
  vref: ref
  labelcref: ref
  zref: ref
  eqref: named-ref
  autoref: named-ref
  Autoref: named-ref
  cref: named-ref
  Cref: named-ref
  nameref: named-ref
  cpageref: named-ref
  Cpageref: named-ref
  namecref: named-ref
  nameCref: named-ref
  Vref: named-ref
  fref: named-ref
  Fref: named-ref
  crefrange: named-ref skk
  Crefrange: named-ref skk

  # Math, numbers and units
  ensuremath: math k
  ce: math k
  ch: math k
  num: math ok
  si: math ok
  unit: math ok
  ang: math ok
  numlist: math ok
  SI: math okok
  qty: math okk
  numrange: math okk
  SIlist: math okk
  qtylist: math okk
  nicefrac: math okk
  sfrac: math okk
  frac: math okk
  SIrange: math okkk
  qtyrange: math okkk

  # Glossaries
  gls: term
  Gls: term
  GLS: term
  glspl: term
  Glspl: term
  glsentrytext: term
  glsentryshort: term
  glsentrylong: term
  glstext: term
  glsfirst: term
  acrshort: term
  acrlong: term
  acrfull: term
  Acrshort: term
  Acrlong: term
  Acrfull: term
  acrshortpl: term
  acrlongpl: term
  acrfullpl: term
  ac: term
  acs: term
  acl: term
  acf: term
  acp: term
  acsp: term
  aclp: term
  Ac: term
  Acp: term
  Acl: term
  Aclp: term
  Acf: term
  Acfp: term
  Acs: term
  acfp: term
  iac: term
  Iac: term
  GLSpl: term
  cgls: term
  cglspl: term
  Glstext: term
  Glsfirst: term
  glsplural: term
  glsfirstplural: term
  glsname: term
  glsentryname: term
  glsentryfull: term
  glsentryshortpl: term
  glsentrylongpl: term
  Glsentrylong: term
  Acrshortpl: term
  Acrlongpl: term
  Acrfullpl: term
  ACRshort: term
  ACRlong: term
  ACRfull: term
  glsxtrshort: term
  glsxtrlong: term
  glsxtrfull: term
  Glsxtrshort: term
  Glsxtrlong: term
  Glsxtrfull: term
  glsxtrshortpl: term
  glsxtrlongpl: term
  glsxtrfullpl: term
  Glsxtrlongpl: term
  Glsxtrfullpl: term
  glsfmtshort: term
  glsfmtlong: term
  glsfmtfull: term
  Acsp: term
  acfi: term
  acsu: term
  aclu: term
  iacs: term
  iacl: term
  iacf: term
  glsreset: term-switch
  glslocalreset: term-switch
  glsunset: term-switch
  glslocalunset: term-switch
  acreset: term-switch
  acuse: term-switch
  acused: term-switch
  glsresetall: term-switch o
  acresetall: term-switch -
  glslink: text okt
  glsdisp: text okt
  newacronym: skip okkk
  newabbreviation: skip okkk
  newglossaryentry: skip kd
  DeclareAcronym: skip kd
  acrodef: skip kok
  newacro: skip kok
  acro: skip kok

  # Code and addresses
  texttt: code k
  verb: code sov
  Verb: code sov
  lstinline: code sov
  mintinline: code okv
  mint: code okv
  lstinputlisting: code ok
  verbatiminput: code ok
  VerbatimInput: code ok
  inputminted: code okk
  Sexpr: code v
  path: code v
  url: url
  nolinkurl: url
  doi: url
  email: url

  # Definitions
  newcommand: define
  renewcommand: define
  providecommand: define
  DeclareRobustCommand: define
  DeclareMathOperator: define
  newrobustcmd: define
  renewrobustcmd: define
  providerobustcmd: define
  newcommandx: define
  renewcommandx: define
  providecommandx: define
  def: def
  gdef: def
  edef: def
  xdef: def
  let: let
  NewDocumentCommand: define-document
  RenewDocumentCommand: define-document
  DeclareDocumentCommand: define-document
  ProvideDocumentCommand: define-document
  newenvironment: define-environment
  renewenvironment: define-environment
  lstnewenvironment: define-verbatim
  DefineVerbatimEnvironment: define-verbatim
  excludecomment: define-verbatim
  newminted: define-verbatim
  newtcblisting: define-verbatim
  NewDocumentEnvironment: define-environment
  RenewDocumentEnvironment: define-environment
  DeclarePairedDelimiter: skip skkk
  newtheorem: skip skoko
  newcolumntype: skip kod
  newtcolorbox: skip okood
  titleformat: skip skoddddo
  titlespacing: skip skkkko
  newif: skip m
  newlength: skip m
  newsavebox: skip m

  # Front matter that is not prose
  author: skip sod
  affil: skip sod
  affiliation: skip sod
  address: skip sod
  institute: skip sod
  date: skip sod
  Author: skip sod
  Affiliation: skip sod
  corres: skip sod
  cortext: skip sod
  ead: skip sod
  orcid: skip sod
  orcidID: skip sod
  authornote: skip sod
  keywords: skip sod
  keyword: skip sod
  pacs: skip sod
  ccsdesc: skip sod
  copyrightyear: skip sod
  acmDOI: skip sod
  acmYear: skip sod
  acmJournal: skip sod
  acmVolume: skip sod
  acmNumber: skip sod
  acmArticle: skip sod
  acmMonth: skip sod
  acmPrice: skip sod
  acmISBN: skip sod
  setcopyright: skip sod
  journal: skip sod
  journalname: skip sod
  titlerunning: skip sod
  authorrunning: skip sod
  shorttitle: skip sod
  shortauthors: skip sod
  runningtitle: skip sod
  preprint: skip sod
  altaffiliation: skip sod
  homepage: skip sod
  equalcont: skip sod
  corrauthor: skip sod
  received: skip sod
  accepted: skip sod
  markright: skip sod
  dedication: skip sod
  signature: skip sod
  IEEEauthorblockN: skip sod
  IEEEauthorblockA: skip sod
  IEEEpubid: skip sod
  icmltitlerunning: skip sod
  icmlkeywords: skip sod
  markboth: skip dd
  icmlauthor: skip dd
  icmlaffiliation: skip dd
  icmlcorrespondingauthor: skip dd
  acmConference: skip okkk

  # Struck through
  sout: skip od
  xout: skip d
  st: skip d
  textst: skip d
  strikeThrough: skip od
  cancel: skip d
  bcancel: skip d
  xcancel: skip d

  # Layout
  noindent: skip -
  indent: skip -
  centering: skip -
  dotfill: skip -
  hrulefill: skip -
  hrule: skip -
  raggedbottom: skip -
  flushbottom: skip -
  frenchspacing: skip -
  smaller: skip -
  larger: skip -
  allowdisplaybreaks: skip o
  automark: skip ok
  raggedright: skip -
  raggedleft: skip -
  protect: skip -
  relax: skip -
  xspace: skip -
  tiny: skip -
  scriptsize: skip -
  footnotesize: skip -
  small: skip -
  normalsize: skip -
  large: skip -
  Large: skip -
  LARGE: skip -
  huge: skip -
  Huge: skip -
  normalfont: skip -
  rmfamily: skip -
  sffamily: skip -
  ttfamily: skip -
  scshape: skip -
  upshape: skip -
  mdseries: skip -
  rm: skip -
  sf: skip -
  sc: skip -
  tt: skip -
  selectfont: skip -
  hline: skip -
  toprule: skip -
  midrule: skip -
  bottomrule: skip -
  botrule: skip -
  colrule: skip -
  endhead: skip -
  endfirsthead: skip -
  endfoot: skip -
  endlastfoot: skip -
  tableofcontents: skip -
  listoffigures: skip -
  listoftables: skip -
  frontmatter: skip -
  mainmatter: skip -
  backmatter: skip -
  onecolumn: skip -
  linenumbers: skip -
  nolinenumbers: skip -
  FloatBarrier: skip -
  sloppy: skip -
  makeatletter: skip -
  makeatother: skip -
  vfill: skip -
  'null': skip -
  strut: skip -
  unskip: skip -
  ignorespaces: skip -
  leavevmode: skip -
  nobreak: skip -
  allowbreak: skip -
  phantomsection: skip -
  begingroup: skip -
  endgroup: skip -
  global: skip -
  long: skip -
  expandafter: skip -
  doublespacing: skip -
  singlespacing: skip -
  onehalfspacing: skip -
  balance: skip -
  newblock: skip -
  IEEEpeerreviewmaketitle: skip -
  arraybackslash: skip -
  qed: skip -
  qedhere: skip -
  printindex: skip -
  printglossaries: skip -
  pagebreak: skip o
  nopagebreak: skip o
  footnotemark: skip o
  addlinespace: skip o
  printglossary: skip o
  vspace: skip sk
  addvspace: skip sk
  enlargethispage: skip sk
  vskip: skip l
  looseness: skip l
  parindent: skip l
  parskip: skip l
  tabcolsep: skip l
  penalty: skip l
  cmidrule: skip opk
  includegraphics: skip sook
  includepdf: skip sook
  includesvg: skip sook
  remove: skip od
  DIFaddbegin: skip -
  DIFaddbeginFL: skip -
  DIFaddend: skip -
  DIFaddendFL: skip -
  DIFdelbegin: skip -
  DIFdelbeginFL: skip -
  DIFdelend: skip -
  DIFdelendFL: skip -
  index: skip od
  nomenclature: skip od
  Description: skip od
  captionsetup: skip od
  hypersetup: skip od
  lstset: skip od
  setminted: skip od
  sisetup: skip od
  tikzset: skip od
  tikzstyle: style k
  pgfplotsset: skip od
  geometry: skip od
  graphicspath: skip od
  AtBeginDocument: skip od
  setlist: skip od
  fancyhead: skip od
  fancyfoot: skip od
  documentclass: skip ok
  rowcolor: skip ok
  cellcolor: skip ok
  cline: skip ok
  pagestyle: skip ok
  thispagestyle: skip ok
  pagenumbering: skip ok
  bibliographystyle: skip ok
  addbibresource: skip ok
  nocite: skip ok
  stepcounter: skip ok
  refstepcounter: skip ok
  newcounter: skip ok
  selectlanguage: skip ok
  usetikzlibrary: skip ok
  includeonly: skip ok
  linespread: skip ok
  setstretch: skip ok
  phantom: skip ok
  hphantom: skip ok
  vphantom: skip ok
  noalign: skip ok
  hyphenation: skip ok
  setcitestyle: skip ok
  citestyle: skip ok
  theoremstyle: skip ok
  urlstyle: skip ok
  lhead: skip ok
  rhead: skip ok
  chead: skip ok
  lfoot: skip ok
  rfoot: skip ok
  cfoot: skip ok
  ding: skip ok
  glsadd: skip ok
  setlength: skip mk
  addtolength: skip mk
  settowidth: skip mk
  setcounter: skip okk
  addtocounter: skip okk
  rule: skip okk
  fontsize: skip okk
  pdfbookmark: skip okk
  addtocontents: skip okk
  numberwithin: skip okk
  counterwithin: skip sokk
  counterwithout: skip sokk
  newaliascnt: skip kk
  setcounterref: skip kk
  setcounterpageref: skip kk
  aliascntresetthe: skip k
  usecounter: skip k
  colorlet: skip okk
  lstdefinestyle: skip okk
  lstdefinelanguage: skip okk
  PassOptionsToPackage: skip okk
  addcontentsline: skip kkk
  definecolor: skip kkk
  crefname: skip kkk
  Crefname: skip kkk
  specialrule: skip kkk
  ifthenelse: text ktt
  IfFileExists: text ktt

environments:

  # Structure
  document: document
  abstract: abstract
  highlights: abstract
  acknowledgments: acknowledgments
  acknowledgements: acknowledgments
  acknowledgment: acknowledgments
  acknowledgement: acknowledgments
  acks: acknowledgments
  ack: acknowledgments
  appendices: appendix
  appendix: appendix
  thebibliography: bibliography
  references: bibliography
  itemize: list
  enumerate: list
  description: list
  compactitem: list
  compactenum: list
  inparaenum: list
  list: list kk
  quote: quotation
  quotation: quotation
  verse: quotation
  displayquote: quotation
  humanizeignore: ignore

  # Letters: the reviewer's words, and the authors' reply inside them
  questions: quotation
  point: quotation
  revcomment: quotation
  reviewercomment: quotation
  refcomment: quotation
  solution: reply
  reply: reply
  response: reply
  revresponse: reply
  answer: reply

  # Floats and tables
  figure: float
  table: float
  sidewaysfigure: float
  sidewaystable: float
  threeparttable: float
  tablenotes: float
  listing: float
  algorithm: float
  teaserfigure: float
  wrapfigure: float okok
  wraptable: float okok
  subfigure: float ok
  subtable: float ok
  tabular: table ok
  longtable: table ok
  supertabular: table ok
  tblr: table ok
  longtblr: table ok
  talltblr: table ok
  longtabs: table ok
  talltabs: table ok
  deluxetable: table ok
  tabular*: table kok
  tabularx: table kok
  tabulary: table kok
  xltabular: table kok

  # Boxes
  minipage: text oook
  multicols: text k
  adjustbox: text k
  spacing: text k
  otherlanguage: text k
  letter: text o
  adjustwidth: text kk
  center: text o
  flushleft: text o
  flushright: text o
  landscape: text o
  frontmatter: text o
  titlepage: text o
  subequations: text o
  sloppypar: text o
  small: text o
  footnotesize: text o
  proof: text o
  theorem: text o
  lemma: text o
  proposition: text o
  corollary: text o
  definition: text o
  remark: text o
  example: text o
  tcolorbox: text o
  mdframed: text o

  # Math
  equation: math
  align: math
  alignat: math
  flalign: math
  gather: math
  multline: math
  eqnarray: math
  displaymath: math
  math: math
  IEEEeqnarray: math
  dmath: math
  array: math
  split: math
  aligned: math
  cases: math
  empheq: math

  # Not prose
  verbatim: code
  Verbatim: code
  BVerbatim: code
  lstlisting: code
  minted: code
  alltt: code
  code: code
  knitrout: code
  Schunk: code
  Sinput: code
  Soutput: code
  Shaded: code
  algorithmic: code
  filecontents: skip
  tikzpicture: skip
  tikzcd: skip
  pgfpicture: skip
  picture: skip
  pspicture: skip
  circuitikz: skip
  forest: skip
  axis: skip
  CCSXML: skip
  keyword: skip
  keywords: skip
  IEEEkeywords: skip
  IEEEbiography: skip
  IEEEbiographynophoto: skip
  acronym: skip

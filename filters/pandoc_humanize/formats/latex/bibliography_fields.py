"""The fields of a bibliography's entries that a reference list prints."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

LINKS = ("crossref", "xref", "xdata", "related", "entryset")
_BIBTEX = """address author booktitle chapter edition editor howpublished institution journal key month note number
    organization pages publisher school series title type volume year"""
_PUBLISHERS = """archive archiveprefix primaryclass eprints arxiv arxivid collaboration numpages articleno issue_date
    pmid pmcid pubmed lastchecked lastaccessed accessed urlaccessdate nationality yearfiled monthfiled dayfiled assignee
    advisor city country bookpages distincturl adsurl slaccitation reportnumber mrnumber translation firstkey
    originalyear originaltitle originalpublisher cartographer inventor updated cited paper intype day"""
_BIBLATEX = """addendum afterword annotator authortype bookauthor bookpagination booksubtitle booktitleaddon commentator
    date doi editora editorb editorc editortype editoratype editorbtype editorctype eid entrysubtype eprint eprintclass
    eprinttype eventdate eventtitle eventtitleaddon foreword holder introduction isan isbn ismn isrn issn issue
    issuesubtitle issuetitle issuetitleaddon iswc journalsubtitle journaltitle journaltitleaddon label language location
    mainsubtitle maintitle maintitleaddon nameaddon origdate origlanguage origlocation origpublisher origtitle pagetotal
    pagination part pubstate reprinttitle shortauthor shorteditor shorthand shorthandintro shortjournal shortseries
    shorttitle subtitle titleaddon translator url urldate venue version volumes"""
_SORTING_AND_OPTIONS = """ids execute gender hyphenation indexsorttitle indextitle langid langidopts options presort
    relatedoptions relatedstring relatedtype sortkey sortname sortshorthand sorttitle sortyear"""
_STANDARD = frozenset((*LINKS, *f"{_BIBTEX} {_PUBLISHERS} {_BIBLATEX} {_SORTING_AND_OPTIONS}".split()))
_STYLE_CONTROLS = ("ctl", "ctrl-", "abnt-")  # of the entries that set the styles of IEEE, ACS and ABNT
# Biber writes only the fields of its data model. These are the ones that no standard style prints.
_UNPRINTED_IN_BBL = r"abstract|annotation|file|library|(?:user|verb|list)[a-f]"
_BBL_ITEM = r"\\(?:field|verb|list|name|strng|range|true|false|keyw|warn|endentry)\b"
_BBL_FIELD = (
    rf"(?ms)^ *\\(?:(?:field|list)\{{(?P<field>{_UNPRINTED_IN_BBL})\}}.*?\n(?= *{_BBL_ITEM})"
    rf"|verb\{{(?P<verb>{_UNPRINTED_IN_BBL})\}}.*?\\endverb\s*?\n|keyw\{{[^\n]*\n)"
)
_NAMING_A_FIELD = (
    r"\\(?:print(?:field|list|names)|thefield|strfield|iffield\w+)\s*(?:\[[^\]]*\])*\{([\w-]+)\}",
    r"\\DeclareDatamodelFields\s*\[[^\]]*\]\s*\{([^{}]*)\}",
    r"\bfieldsource\s*=\s*([\w-]+)",
)


def is_printed(name: str, declared: Collection[str]) -> bool:
    name = name.lower().partition("+")[0]  # biblatex's author+an annotates author
    return name in _STANDARD or name in declared or name.startswith(_STYLE_CONTROLS)


def of_bst(style: str) -> set[str]:
    """Those that a BibTeX style declares, and then uses."""
    style = re.sub(r'"[^"\n]*"|%.*', "", style).lower()
    declared = re.search(r"\bentry\s*\{([^{}]*)\}", style)
    uses = Counter(re.findall(r"[^\s{}']+", style))
    return {name for name in declared[1].split() if uses[name] > 1} if declared else set()


def of_latex(texts: Iterable[str]) -> set[str]:
    """Those that a biblatex style or a document prints, or selects entries by."""
    whole = re.sub(r"(?<!\\)%.*", "", "\n".join(texts))
    named = ",".join(names for pattern in _NAMING_A_FIELD for names in re.findall(pattern, whole))
    fields = set(re.findall(r"[\w-]+", named.lower()))
    if re.search(r"keyword\s*=|\\ifkeyword", whole):
        fields.add("keywords")
    if re.search(r"(?:\\bibliographystyle\s*\{|style\s*=\s*)[\w-]*(?:annot|reading)", whole) or "annotation" in fields:
        fields |= {"annote", "annotation"}
    if re.search(r"style\s*=\s*reading", whole):
        fields |= {"abstract", "library"}
    return fields


def cleaned_bbl(text: str, declared: Collection[str]) -> str:
    """Biblatex's list holds whole entries, whatever the style prints of them."""
    return re.sub(
        _BBL_FIELD, lambda one: one[0] if (one["field"] or one["verb"] or "keywords") in declared else "", text
    )

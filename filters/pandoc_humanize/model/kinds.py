"""The model's fixed sets of names."""

from pandoc_humanize.support.named import Named


class Role(Named):
    """What a section is for."""

    TITLE = "title"
    ABSTRACT = "abstract"
    INTRODUCTION = "introduction"
    RELATED_WORK = "related-work"
    METHODS = "methods"
    RESULTS = "results"
    DISCUSSION = "discussion"
    LIMITATIONS = "limitations"
    CONCLUSION = "conclusion"
    ACKNOWLEDGMENTS = "acknowledgments"
    DECLARATIONS = "declarations"
    REFERENCES = "references"
    APPENDIX = "appendix"
    OTHER = "other"


class DocumentKind(Named):
    """What a document is."""

    MANUSCRIPT = "manuscript"
    LETTER = "letter"
    ARTICLE = "article"


class BlockKind(Named):
    """What a run of text is."""

    PARAGRAPH = "paragraph"
    HEADING = "heading"
    CAPTION = "caption"
    LIST_ITEM = "list-item"
    TABLE_CELL = "table-cell"
    FOOTNOTE = "footnote"
    QUOTATION = "quotation"
    CODE = "code"


class MarkKind(Named):
    """What is known of a stretch of a block."""

    EMPHASIS = "emphasis"
    STRONG = "strong"
    LINK = "link"
    OPAQUE = "opaque"  # it is read as code
    CITATION = "citation"
    COMMENT = "comment"  # a reviewer's words, in a paragraph that has the reply too
    LABEL = "label"  # what a list item or a paragraph opens with, set apart from its sentence
    DEFINED = "defined"  # the text of one of the author's macros


class Level(Named):
    """How much a finding weighs, the gravest first."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"
    OFF = "off"  # of a rule or a term; no finding has it


LEVELS = (Level.ERROR, Level.WARNING, Level.NOTE)

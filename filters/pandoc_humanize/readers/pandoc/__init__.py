"""Pandoc's AST, for the filter and for the formats that pandoc parses for us."""

from pandoc_humanize.formats.pandoc.elements_only import import_panflute

import_panflute()

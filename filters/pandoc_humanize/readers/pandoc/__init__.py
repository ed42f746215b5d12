"""Pandoc's AST, for the filter and for the formats that pandoc parses for us."""

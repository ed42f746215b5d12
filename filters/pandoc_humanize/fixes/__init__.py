"""Plan edits, and apply them to pandoc's AST or to source text."""

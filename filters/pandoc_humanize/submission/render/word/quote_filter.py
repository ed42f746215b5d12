"""A submission's last filter. Pandoc curls quotes as it reads, and would copy private metadata into the file."""

import os
import sys
from dataclasses import replace

from pandoc_humanize.checks.suppression import Suppressor
from pandoc_humanize.fixes import ast
from pandoc_humanize.fixes.ast_quotes import fix_quotes
from pandoc_humanize.formats.pandoc import json_ast
from pandoc_humanize.readers.pandoc import ast_reader
from pandoc_humanize.settings.config import resolve

# Pandoc writes any other field into the file's properties.
_PRINTED = ("title", "subtitle", "author", "date", "abstract", "abstract-title", "toc-title", "lang", "dir")

if __name__ == "__main__":
    doc = json_ast.load(sys.stdin.buffer.read())
    if os.environ.get("HUMANIZE_QUOTES") == "straight":
        config = resolve([])
        manuscript = ast_reader.read(doc).assemble(None, {})
        # The author's own rules are not loaded here, so only the suppressions that bear on quotes are kept.
        manuscript.suppressions = [
            replace(suppression, selectors=[])
            for suppression in manuscript.suppressions
            if not suppression.selectors or {"curly-quotes", "p15"} & {*map(str.lower, suppression.selectors)}
        ]
        fix_quotes(doc, "docx", ast.spared(manuscript, Suppressor(manuscript, config.catalogue)))
    for key in [key for key in doc.metadata.content.dict if key not in _PRINTED]:
        del doc.metadata.content.dict[key]
    sys.stdout.buffer.write(json_ast.dump(doc))

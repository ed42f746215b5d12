"""`humanize init`."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from pandoc_humanize.cli import console
from pandoc_humanize.reports.outline import printable
from pandoc_humanize.support.resources import LATEX

_CONFIG = """\
# Settings for humanize. `humanize rules` lists the rules.
version: 1
profile: default          # default: measured on published papers; strict: the full checklist
heading-case: sentence    # sentence | title | keep
allow: []                 # phrases that are never flagged
names: []                 # names that are never recased
exclude: [README.md]      # skipped when a folder is checked
# sections: {abstract: {max-words: 300}}
# baseline: humanize-baseline.json
"""
_MAKE_RULES = """\
build/%.docx: %.md humanize.yaml
\t@mkdir -p build
\tpandoc "$<" --citeproc --filter humanize -o "$@"

.PHONY: check
check:
\thumanize check .
"""
_LATEXMK = "require './humanize.latexmk';\n"
_QUARTO = "project:\n  pre-render: humanize check .\n"


@click.command("init")
def command() -> None:
    """Write a starter config and the build wiring for this folder. No file is ever overwritten."""
    for name, text, instead in _files():
        try:
            # Exclusive creation also refuses a symlink that points nowhere.
            with open(name, "x", encoding="utf-8", newline="\n") as file:
                file.write(text)
            message = f"wrote {name}"
        except FileExistsError:
            is_wired = os.path.isfile(name) and b"humanize" in Path(name).read_bytes()
            message = f"kept {name}" + (f"; {instead}" if instead and not is_wired else "")
        console.write(sys.stdout, printable(message) + "\n")


def _files() -> Iterator[tuple[str, str, str]]:
    """Each file's name and text, and what to do by hand if it exists."""
    names = sorted(os.listdir())
    suffixes = {Path(name).suffix.lower() for name in names}
    yield "humanize.yml" if "humanize.yml" in names else "humanize.yaml", _CONFIG, ""
    if ".tex" in suffixes:
        for name in ("humanize.sty", "humanize.latexmk"):
            yield name, (LATEX / name).read_text("utf-8"), ""
        yield "latexmkrc" if "latexmkrc" in names else ".latexmkrc", _LATEXMK, f"add `{_LATEXMK.strip()}` to it"
        return
    if ".qmd" in suffixes or "_quarto.yml" in names:
        yield "_quarto.yml", _QUARTO, "add `pre-render: humanize check .` under `project:` in it"
        return
    papers = [
        Path(name).stem for name in names if re.fullmatch(r"(?!(?i:readme|licen[cs]e|change|ai-disc))[\w.-]+\.md", name)
    ]
    target = " ".join(f"build/{paper}.docx" for paper in papers) or "check"
    makefile = next((name for name in ("GNUmakefile", "makefile") if name in names), "Makefile")
    yield (
        makefile,
        f".PHONY: all\nall: {target}\n\n{_MAKE_RULES}",
        "add `--filter humanize` to the pandoc command in it",
    )

"""What Quarto, bookdown, MyST, Jupyter and Manubot add to Markdown, rewritten so that pandoc can read it."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pandoc_humanize.formats.line_ends import with_line_feeds
from pandoc_humanize.formats.markdown import literals, myst, yaml_metadata
from pandoc_humanize.formats.markdown.hidden import without_unprinted
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.projects.word_build import for_word
from pandoc_humanize.readers.document import Document
from pandoc_humanize.readers.joined_text import JoinedText
from pandoc_humanize.readers.markdown import notebook
from pandoc_humanize.readers.markdown.gathering import gather
from pandoc_humanize.readers.markdown.myst_roles import identifier
from pandoc_humanize.readers.sources import is_notebook
from pandoc_humanize.settings.job import ProjectKind, WordBuild
from pandoc_humanize.submission.render.word import pictures
from pandoc_humanize.submission.render.word.plan import Plan
from pandoc_humanize.support.resources import load_yaml

_PICTURE = re.compile(r"!\[(?:[^\[\]]|\[[^\[\]]*\])*\]\(\s*(?:<(?P<enclosed>[^<>\n]+)>|(?P<bare>[^()\s]+))")
_SHORTCODE = re.compile(r"(?<!\{)\{\{< *(pagebreak|meta|var) *([\w.-]*) *>\}\}")
_BOOKDOWN_POINTER = re.compile(r"\\@ref\(([^()\s]+)\)")
_BOOKDOWN_TEXT = re.compile(r"(?m)^(\(ref:[\w./-]+\)) +(.+)$")
_CITATION_ALIAS = re.compile(r"(?m)^\[@([^\]\s]+)\]: +(\S+)[ \t]*$")


def prepared(document: Document, plan: Plan) -> str:
    job = document.job if document.job.build else for_word(document.job)
    is_manubot = job.project is not None and job.project.kind == ProjectKind.MANUBOT
    names = [name for name in job.names if not (is_manubot and _is_byline_template(name, document))]
    if len(names) < len(job.names):
        plan.remarks.append("Manubot's front matter is a template, so the byline was made from metadata.yaml instead.")
    joined = gather(names, document.sources, document.formats, job.project).joined
    text = _replaced(joined.text, _PICTURE, lambda found: _with_picture_placed(found, joined, document, plan))
    text = re.sub(r"\r\n?", "\n", text)
    text = without_unprinted(text, job.build or WordBuild())
    text = _replaced(text, _SHORTCODE, lambda found: _shortcode(found, job.folder))
    text = _replaced(text, _BOOKDOWN_POINTER, lambda found: f"[?](pointer:eqref:{found[1]})")
    for name, wording in _BOOKDOWN_TEXT.findall(text):
        text = text.replace(f"{name} {wording}", "", 1).replace(name, wording)
    if is_manubot:
        text = _with_aliases_written_out(text)
        found = [*sorted(job.folder.glob("content/manual-references*")), *job.folder.glob("output/references.json")]
        plan.bibliography += [str(path.resolve()) for path in found]
    if plan.kind == "myst":
        text = yaml_metadata.with_rules_respelled(text)  # other Markdown is built as the author's pandoc builds it
        _note_myst_project(document, plan)
    return text


def _replaced(text: str, pattern: re.Pattern[str], replacement: Callable[[re.Match[str]], str]) -> str:
    """Code is left as it is."""
    if not pattern.search(text):
        return text
    prose = literals.without_code(text)
    outside = (found for found in pattern.finditer(text) if prose[found.start()] == text[found.start()])
    return splice(text, [(*found.span(), replacement(found)) for found in outside])


def _is_byline_template(name: str, document: Document) -> bool:
    return "front-matter" in Path(name).name and "{%" in document.sources.files[name].text


def _with_picture_placed(found: re.Match[str], joined: JoinedText, document: Document, plan: Plan) -> str:
    """Two chapters may each have a picture of the same name in their own folders."""
    name = found["enclosed"] or found["bare"]
    position = joined.position(found.start(), found.end())
    if position is None or "://" in name:
        return found[0]
    source = str(position.file)
    if name.startswith("attachment:"):
        placed = _attachment(name.partition(":")[2], document)
    elif name.startswith("/"):  # from the top of the project
        placed = _existing(document.job.folder / name[1:])
    else:
        is_own_folder = plan.kind == "myst" or source in document.job.names
        placed = _existing(Path(source).parent / name) if is_own_folder else None
    if placed is None and (placed := pictures.guarded(name, plan)) == name:
        return found[0]
    start = found.start("bare") if found["bare"] else found.start("enclosed") - 1
    return f"{found.string[found.start() : start]}<{placed}>"


def _existing(path: Path) -> str | None:
    return path.resolve().as_posix() if os.path.isfile(path) else None


def _attachment(name: str, document: Document) -> str | None:
    """A picture that was pasted into a notebook. Jupyter gives many the same name, and then none is chosen."""
    notebooks = [file for file in document.sources.files.values() if is_notebook(file.name)]
    found = [address for file in notebooks for address in notebook.attachments(file, name)]
    return found[0] if len(found) == 1 else None


def _shortcode(found: re.Match[str], folder: Path) -> str:
    name, key = found.groups()
    if name != "var":
        return "\\newpage{}" if name == "pagebreak" else f"[]{{field={key}}}"
    value: Any = load_yaml(folder / "_variables.yml") if (folder / "_variables.yml").is_file() else None
    for part in key.split("."):
        value = value.get(part) if isinstance(value, dict) else None
    return found[0] if value is None or isinstance(value, dict | list) else str(value)


def _with_aliases_written_out(text: str) -> str:
    aliases = dict(_CITATION_ALIAS.findall(text))
    key = re.compile(r"(?<!\w)@(\w(?:[\w:./-]*\w)?)")
    return _replaced(
        _CITATION_ALIAS.sub("", text),
        key,
        lambda found: f"@{{{aliases[found[1]]}}}" if found[1] in aliases else found[0],
    )


def _note_myst_project(document: Document, plan: Plan) -> None:
    folder = document.job.folder
    plan.bibliography += [str(path.resolve()) for path in sorted(folder.glob("*.bib"))]  # as MyST finds them
    for name, file in document.sources.files.items():
        for directive in myst.directives_without_text(file.text):
            plan.problems.append(f"`{directive}` would be lost in Word; write it as a {{figure}} or {{table}}")
        if title := re.search(r"""(?m)^(?:# +|title: *["']?)(.+?)["']?\s*$""", with_line_feeds(file.text)):
            inner = Path(os.path.relpath(name, folder))
            spellings = (str(path) for whole in (inner, Path(inner.name)) for path in (whole, whole.with_suffix("")))
            plan.pages |= {identifier(start + path): title[1] for path in spellings for start in ("", "./")}

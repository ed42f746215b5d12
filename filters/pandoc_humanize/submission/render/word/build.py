"""Make the Word file that a journal gets, from Markdown of any kind or from LaTeX."""

import json
import os
import re
import sys
import tempfile
from pathlib import Path
from typing import Any

import yaml

from pandoc_humanize.fixes.plan import fixes_quotes
from pandoc_humanize.formats.pandoc import process as pandoc_process
from pandoc_humanize.readers.document import Document
from pandoc_humanize.readers.markdown.reader import dialect
from pandoc_humanize.settings.job import ProjectKind
from pandoc_humanize.settings.values import within
from pandoc_humanize.submission.render.word import citation_style, latex_source, markdown_source, options
from pandoc_humanize.submission.render.word.finishing import finished
from pandoc_humanize.submission.render.word.options import Styles
from pandoc_humanize.submission.render.word.plan import VARIABLE, Plan, as_data, shortened
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import short_path

_HOLDS_WORDS = re.compile(r"\{[^{}]*(?<![\\\w])[^\W\d_]{2}|\\begin")


def upload(document: Document, styles: Styles, *, with_byline: bool, is_draft: bool = False) -> Upload:
    job = document.job
    project = job.project.kind if job.project else None
    first = job.folder if job.book and project != ProjectKind.MANUBOT else Path(job.name).parent
    folders = [first, job.folder, *(Path(name).parent for name in document.sources.files)]
    is_myst = "myst" in document.formats or project == ProjectKind.MYST
    plan = _plan(document, "myst" if is_myst else "markdown", folders, with_byline, is_draft)
    text = markdown_source.prepared(document, plan)
    reader = dialect("myst" if is_myst else document.formats[0]).replace("-latex_macros", "")
    return _built(document, text, reader, styles, plan)


def from_latex(
    document: Document, bundle: Upload, styles: Styles, *, with_byline: bool, is_draft: bool = False
) -> Upload:
    """`bundle` holds the cleaned sources, and all that they need."""
    main = bundle.main or Path(document.job.name).name
    texts, inner = latex_source.sources(bundle.files, main)
    references = latex_source.typed_references(list(texts.values()))
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, main).parent
        folders = [top / name for top in (root, Path(document.job.name).parent) for name in inner]
        plan = _plan(document, "latex", folders, with_byline, is_draft)
        for name, data in bundle.files.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(b"" if name == "humanize.sty" else data)
        for name, text in texts.items():
            Path(scratch, name).write_bytes(latex_source.prepared(text, references, plan).encode("utf-8"))
        built = _built(document, Path(scratch, main).read_text("utf-8"), "latex", styles, plan)
        needed = tuple(path for path in built.needed if not path.resolve().is_relative_to(Path(scratch).resolve()))
    said = Upload("", {}, remarks=("It was converted from LaTeX by pandoc. Read it through for layout.",))
    return built._replace(needed=needed).noting(bundle).noting(said)


def _plan(document: Document, kind: str, folders: list[Path], with_byline: bool, is_draft: bool) -> Plan:
    front = document.manuscript.front_matter
    return Plan(
        kind,
        folders=list(dict.fromkeys(str(folder.resolve()) for folder in folders)),
        with_byline=with_byline,
        is_draft=is_draft,
        is_letter=document.manuscript.kind == "letter",
        title=front.title,
        authors=[author.name for author in front.authors],
        byline=[as_data(line) for line in (*front.stated, *front.remarks)],
        keywords=front.keywords,
        typed_byline=" ".join(block.quoted(0, len(block.text)) for block in front.byline),
    )


def _built(document: Document, text: str, reader: str, styles: Styles, plan: Plan) -> Upload:
    job = document.job
    with within(job.title):
        settings = options.for_pandoc(document, text, reader, styles, plan)
        quotes = document.config.settings.quotes if fixes_quotes(document.config) else "keep"
        data, plan = _run_pandoc(text, settings, plan, quotes)
    has_own_layout = "reference-doc" in settings
    name = f"{'manuscript' if job.book else Path(job.title).stem}.docx"
    return Upload(
        name,
        {name: finished(data, has_own_layout)},
        needed=tuple(short_path(Path(path)) for path in dict.fromkeys(plan.needed)),
        problems=tuple(dict.fromkeys(plan.problems)),
        remarks=tuple(dict.fromkeys(plan.remarks)),
        unchecked=tuple(dict.fromkeys(plan.unchecked)),
        has_own_layout=has_own_layout,
    )


def _run_pandoc(text: str, settings: dict[str, Any], plan: Plan, quotes: str) -> tuple[bytes, Plan]:
    """The file, and the plan with what the filter and pandoc had to say."""
    with tempfile.TemporaryDirectory() as plan.scratch:
        names = ("out.docx", "log.json", "defaults.yaml", "plan.json")
        output, log, defaults, plan_file = (Path(plan.scratch, name) for name in names)
        if (style := settings.get("csl")) and Path(style) == citation_style.installed(Path(style).name):
            settings = settings | {"csl": str(Path(plan.scratch, "style.csl"))}
            Path(settings["csl"]).write_bytes(citation_style.for_any_pandoc(Path(style)))
        defaults.write_text(yaml.safe_dump(settings), "utf-8")
        plan.save(plan_file)
        arguments = ["--defaults", str(defaults), "--to", "docx", "--output", str(output), "--log", str(log)]
        # Pandoc runs a .py filter with whichever python is first on PATH.
        path = os.path.dirname(sys.executable) + os.pathsep + os.environ.get("PATH", "")
        ours = {"PATH": path, "HUMANIZE_QUOTES": quotes, "PYTHONSAFEPATH": "1", VARIABLE: str(plan_file)}
        done = pandoc_process.run(arguments, text.encode("utf-8"), folder=plan.folders[0], variables=ours)
        if done.has_failed:
            raise HumanizeError(f"pandoc could not make the Word file ({done.cause[-300:]})")
        plan = Plan.load(plan_file)
        for message in json.loads(log.read_bytes()) if log.exists() else []:
            _note_message(message, text, plan)
        for message in plan.missing:
            plan.lacks(message)
        for label in re.findall(r"Undefined cross-reference: (\S+)", done.messages):  # from pandoc-crossref
            plan.problems.append(f"the cross-reference {label} is not resolved; nothing numbered has that label")
        return output.read_bytes(), plan


def _note_message(message: dict[str, Any], text: str, plan: Plan) -> None:
    kind, content = message.get("type"), str(message.get("contents", ""))
    if kind in ("CouldNotFetchResource", "CouldNotLoadIncludeFile"):
        name = str(message.get("path") or message.get("file"))
        if "://" in name:
            plan.missing.append(f"{name} could not be fetched; save it beside the text, and point to that file")
        elif not name.endswith(".sty"):  # pandoc needs none of TeX's packages
            plan.missing.append(f"{name} is missing; it is a figure or an include")
    elif kind == "CiteprocWarning" and (key := re.search(r"citation (\S+) not found", str(message.get("message")))):
        plan.problems.append(f"the citation {key[1]} is not resolved; add it to the bibliography")
    elif kind == "CouldNotConvertTeXMath":
        plan.cannot_show(content)
    elif kind == "SkippedContent" and plan.kind == "latex":
        preamble, start, body = text.partition("\\begin{document}")
        is_set_up = start and content in preamble and content not in body
        is_in_package = str(message.get("source", "")).endswith((".sty", ".cls"))
        if is_set_up or is_in_package or latex_source.prints_nothing(content) or latex_source.is_front_matter(content):
            return
        if _HOLDS_WORDS.search(content):
            plan.cannot_show(content)
        else:
            plan.remarks.append(f"Pandoc left out `{shortened(content)}`. Confirm that it prints nothing.")

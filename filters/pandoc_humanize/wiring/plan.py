"""The files that wire the gate into a folder's build, and the command that then builds it."""

import json
import os
import re
import shlex
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.latex import preamble
from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.pipeline.discovery import jobs_in
from pandoc_humanize.projects import roots, strays
from pandoc_humanize.projects.finding import project_in
from pandoc_humanize.settings.config import resolve
from pandoc_humanize.settings.job import Job, Project, ProjectKind
from pandoc_humanize.settings.layers import CONFIG_NAMES, file_layers, nearest_config
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_text
from pandoc_humanize.support.resources import LATEX, QUARTO
from pandoc_humanize.wiring.papers import main_paper, without_old_copies
from pandoc_humanize.wiring.quarto_config import with_filter

# Every setting is commented out, since one that is set would override a journal's and a parent folder's.
_SETTINGS = """\
# Settings for humanize. `humanize rules` lists the rules.
version: 1
{inherited}
# journal: radiology      # `humanize rules --journals` lists them
# profile: strict         # default: measured on published papers; strict: the full checklist
# heading-case: keep      # sentence | title | keep
# allow: []               # phrases that are never flagged
# names: []               # names that are never recased
# sections: {{abstract: {{max-words: 300}}}}
# baseline: humanize-baseline.json
"""
# File names stand only in commands, since Make's targets cannot hold every name.
_MAKEFILE = """\
.PHONY: all check

# One line for each paper. It runs every time, so a change to a figure or a reference is never missed.
all:
\t@mkdir -p build
{commands}
check:
\thumanize check .
"""
_LATEXMK = "require './humanize.latexmk';\n"
_CHECK = "humanize check ."


class File(NamedTuple):
    name: str
    text: str
    advice: str = ""  # what to do by hand, if it exists
    replaces: str | None = None  # the text that it adds a line to


class Wiring(NamedTuple):
    folder: str
    files: list[File]
    command: str  # to run in that folder
    advice: str = ""


def settings_file() -> File:
    parent = nearest_config(Path(".."))
    inherited = (
        f"extends: {parent.as_posix()}" if parent else "exclude: [README.md]      # skipped when a folder is checked"
    )
    return File(next(filter(os.path.lexists, CONFIG_NAMES), CONFIG_NAMES[0]), _SETTINGS.format(inherited=inherited))


def wirings() -> list[Wiring]:
    """One for each project at or under the working folder."""
    if project := project_in("."):
        return [_for_project(project)]
    jobs = jobs_in(".", resolve(file_layers(Path())).settings, Job(()))
    projects = dict.fromkeys(job.project for job in jobs if job.project)
    loose = [job.name for job in jobs if not job.project]
    found = [_for_project(project) for project in projects] + _for_loose(loose)
    markdown = [name for name in loose if name.lower().endswith((".md", ".markdown")) and not strays.is_note(name)]
    return found or [_make(markdown)]


def argument(name: str) -> str:
    """A file's name for a shell command. No program may take it for an option or an address."""
    path = Path(name).as_posix()
    return shlex.quote(f"./{path}" if path.startswith("-") or ":" in path else path)


def _for_loose(names: list[str]) -> list[Wiring]:
    """The program of the first kind of manuscript that is found builds the folder."""
    by_suffix = {
        suffix: [name for name in names if name.lower().endswith(suffix)] for suffix in (".qmd", ".typ", ".rmd")
    }
    if quarto := by_suffix[".qmd"]:
        return [_quarto(os.path.commonpath([os.path.dirname(name) for name in quarto]) or ".", None)]
    if latex := [name for name in names if name.endswith((".tex", ".ltx")) and roots.is_latex_root(name)]:
        return [_latex(main_paper(latex))]
    if typst := by_suffix[".typ"]:
        return [Wiring(".", [], f"{_CHECK} && typst compile --root . {argument(main_paper(typst))}")]
    if knitr := by_suffix[".rmd"]:
        render = shlex.quote(f"rmarkdown::render({json.dumps(main_paper(knitr), ensure_ascii=False)})")
        return [Wiring(".", [], f"{_CHECK} && Rscript -e {render}", _r_advice("its `output:` field"))]
    return []


def _for_project(project: Project) -> Wiring:
    if project.kind == ProjectKind.QUARTO:
        return _quarto(project.folder, project.file)
    if project.kind == ProjectKind.BOOKDOWN:
        return Wiring(project.folder, [], f"{_CHECK} && Rscript -e 'bookdown::render_book()'", _r_advice("_output.yml"))
    if project.kind == ProjectKind.MANUBOT:
        advice = "for the fixes too, add `- humanize` to the `filters:` list in build/pandoc/defaults/common.yaml"
        return Wiring(project.folder, [], f"{_CHECK} && bash build/build.sh", advice)
    build = "jupyter-book build ." if project.file.endswith("_toc.yml") else "myst build"
    return Wiring(project.folder, [], f"{_CHECK} && {build}", "`humanize fix .` makes the fixes in the sources")


def _r_advice(place: str) -> str:
    return f'for the fixes too, add `pandoc_args: ["--filter", "humanize"]` under each format in {place}'


def _quarto(folder: str, config: str | None) -> Wiring:
    extension = [
        File(f"_extensions/humanize/{path.name}", path.read_text("utf-8")) for path in sorted(QUARTO.iterdir())
    ]
    if config is None:
        project = File("_quarto.yml", "project:\n  type: default\nfilters: [humanize]\n")
        return Wiring(folder, [*extension, project], "quarto render")
    text = read_text(Path(config))
    if (wired := with_filter(text)) is None:
        advice = f"to gate every render and get the fixes, add `humanize` to the `filters:` list in {config}"
        return Wiring(folder, extension, f"{_CHECK} && quarto render", advice)
    return Wiring(folder, [*extension, File(Path(config).name, wired, replaces=text)], "quarto render")


def _latex(root: str) -> Wiring:
    folder, text = os.path.dirname(root) or ".", read_text(Path(root))
    if re.search(rf"\\(?:input|include|subfile)\{{(?:\./)?{re.escape(Path(folder).as_posix())}/", text):
        folder = "."  # its paths start at the project's top, so TeX runs there
    config = next((name for name in ("latexmkrc", ".latexmkrc") if Path(folder, name).is_file()), None)
    own = read_text(Path(folder, config)) if config else ""
    files = [File(name, (LATEX / name).read_text("utf-8")) for name in ("humanize.sty", "humanize.latexmk")]
    files.append(File(config or ".latexmkrc", _LATEXMK, f"add `{_LATEXMK.strip()}` to it"))
    words = ["latexmk", *([] if "pdf_mode" in own else [_engine(text)])]
    if config and "humanize" not in own:
        words += ["-r", "humanize.latexmk"]
    return Wiring(folder, files, " ".join([*words, argument(os.path.relpath(root, folder))]))


def _engine(text: str) -> str:
    stated = preamble.ENGINE_COMMENT.search(text)
    if stated and stated[1].lower() in ("xelatex", "lualatex"):
        return f"-{stated[1].lower()}"
    return "-xelatex" if preamble.packages([Code(text)]) & {"fontspec", "polyglossia", "xeCJK"} else "-pdf"


def _make(names: list[str]) -> Wiring:
    """It builds the papers at the top, or else those in the main paper's folder."""
    is_below = names and all(map(os.path.dirname, names))
    folder = os.path.dirname(main_paper(names)) if is_below else ""
    built = without_old_copies([name for name in names if os.path.dirname(name) == folder])
    commands = [_pandoc_command(paper) for paper in built] or [f"# {_pandoc_command('paper.md')}", _CHECK]
    recipe = "".join(f"\t{command}\n" for command in commands).replace("$", "$$")
    name = next(filter(os.path.exists, ("GNUmakefile", "makefile")), "Makefile")
    makefile = File(name, _MAKEFILE.format(commands=recipe), "add `--filter humanize` to the pandoc command in it")
    is_wired = not os.path.isfile(name) or b"humanize" in Path(name).read_bytes()
    return Wiring(".", [makefile], "make" if is_wired else f"{_CHECK} && make")


def _pandoc_command(paper: str) -> str:
    if "\n" in paper:
        raise HumanizeError(f"{paper!r}: a Makefile cannot hold a name with a line break; rename it")
    folder, name = os.path.split(paper)
    top = Path(os.path.relpath(".", folder or "."))
    output = top / "build" / Path(name).with_suffix(".docx")
    command = f"pandoc {argument(name)} --citeproc --filter humanize -o {argument(str(output))}"
    if not folder:
        return command
    # The paths of its figures and its bibliography may start at its own folder or at the top.
    return f"cd {argument(folder)} && {command} --resource-path={top.as_posix()} --resource-path=."

"""Find the documents in a folder."""

import os
from collections import defaultdict
from pathlib import Path

from pandoc_humanize.fixes import disclosure_file
from pandoc_humanize.projects import quarto, roots, strays
from pandoc_humanize.projects.finding import Members, Projects, is_project_file, merged
from pandoc_humanize.readers import dispatch, jats
from pandoc_humanize.readers.sources import Sources
from pandoc_humanize.reports import formats as report_formats
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import is_inside

_WORKSHEET = lazy.regex(r"\W*humanize-(?:review-packet|mirror) ")


def jobs_in(folder: str, settings: Settings, base: Job) -> list[Job]:
    """A book is one document. A file that another one includes is read as part of that one."""
    projects = Projects(settings, base.archive.folder if base.archive else None)
    by_project: dict[Members | None, list[str]] = defaultdict(list)
    for name in strays.walk(folder, settings.exclude):
        if is_project_file(name):
            by_project.setdefault(projects.around(os.path.dirname(name)), [])
        elif _is_manuscript(name, settings):
            members = projects.around(os.path.dirname(name))
            if not _is_output(name, members):
                by_project[members].append(name)
    jobs: list[Job] = []
    for members, names in by_project.items():
        if members is None or members.project.sources is None:
            found, left_out = _loose(names, settings, base, projects, members)
        else:
            found, left_out = _listed(names, settings, base, members, folder)
        unexpected = tuple(name for name in left_out if not strays.is_about_the_folder(name))
        jobs += [job if number else job._replace(left_out=unexpected) for number, job in enumerate(found)]
    return jobs


def is_skipped(name: str, settings: Settings) -> bool:
    """Whether a check of the working folder would pass over this file."""
    if strays.is_passed_by(name, settings.exclude):
        return True
    if is_project_file(name):
        return False
    if not _is_manuscript(name, settings):
        return True
    members = Projects(settings).around(os.path.dirname(name))
    if _is_output(name, members):
        return True
    if members and members.project.sources is not None:
        return not members.holding(name)
    beside = map(str, Path(name).parent.iterdir())
    return strays.is_note(name) and (members is not None or any(map(_is_root, beside)))


def _is_root(name: str) -> bool:
    return roots.kind_of(name) == "typst" or roots.is_latex_root(name)


def _is_output(name: str, members: Members | None) -> bool:
    if members is None:
        return strays.is_rendered_copy(name)
    if members.project.sources and members.holding(name):
        return False
    is_in_output = any(is_inside(Path(name), Path(output)) for output in members.project.outputs)
    return is_in_output or strays.is_rendered_copy(name, also_from=(".ipynb", ".md"))


def _listed(
    names: list[str], settings: Settings, base: Job, members: Members, folder: str
) -> tuple[list[Job], list[str]]:
    """The documents of a project that lists its sources, and the files that it leaves out."""
    held = {name: members.holding(name) for name in names}
    if is_inside(Path(members.project.file), Path(folder)):
        kept = tuple(name for name in members.project.sources or () if not strays.is_excluded(name, settings.exclude))
        jobs = [job._replace(names=kept) if job.book else job for job in members.jobs(base)]
        jobs = [job for job in jobs if job.names and job.name in kept]
    else:  # a folder of some of its chapters
        jobs = merged([members.job(source, base)._replace(chapters=(name,)) for name, source in held.items() if source])
        if not jobs:  # a folder that was named, and that the project does not build
            return _loose(names, settings, base, None, None)
    return jobs, [name for name, source in held.items() if not source]


def _loose(
    names: list[str], settings: Settings, base: Job, projects: Projects | None, members: Members | None
) -> tuple[list[Job], list[str]]:
    """Files that no project lists: each is a document, unless another includes it or it lies beside a root."""
    included = {name: set(map(os.path.realpath, roots.included_by(name, settings))) for name in names}
    every = set().union(*included.values())
    outermost = {name for name in names if os.path.realpath(name) not in every}
    # Files that include each other have no root, and must still be reported.
    reached = set().union(*(included[name] for name in outermost))
    documents = [name for name in names if name in outermost or os.path.realpath(name) not in reached]
    tops = {Path(name).parent for name in documents if _is_root(name)}
    jobs, left_out = [], []
    for name in documents:
        if _is_stray(name, tops, members):
            left_out.append(name)
        elif not roots.kind_of(name):
            jobs.append(base._replace(names=(name,), forced_format=dispatch.UNKNOWN))
        else:
            jobs.append(projects.job_for(name, base) if projects else base._replace(names=(name,)))
    return merged(jobs), left_out


def _is_stray(name: str, tops: set[Path], members: Members | None) -> bool:
    """`tops` are the folders that hold a LaTeX or Typst root."""
    is_by_root = not tops.isdisjoint(Path(name).parents) or any(Path(name).parent in top.parents for top in tops)
    if strays.is_note(name):
        return is_by_root or members is not None
    if roots.kind_of(name) == "latex" and not roots.is_latex_root(name):
        return not tops.isdisjoint(Path(name).parents) or members is not None
    is_page = Path(name).suffix.lower() in quarto.RENDERED
    return members is not None and is_page and not quarto.is_rendered(name, members.project.folder)


def _is_manuscript(name: str, settings: Settings) -> bool:
    """Not data that only shares an extension with a manuscript, and not something that we wrote."""
    kind, suffix = roots.kind_of(name), Path(name).suffix.lower()
    if not kind:  # a PDF is made from some other file
        return suffix in dispatch.CONVERTIBLE and suffix != ".pdf"
    if kind == "python":
        return settings.docstrings and os.path.isfile(name) and os.path.getsize(name) > 0
    try:
        if kind == "jats":
            with open(name, "rb") as file:
                return jats.looks_like(file.read(5000))
        if os.path.getsize(name) < 5e6 and report_formats.is_report(Path(name)):
            return False
        head = "" if kind in ("docx", "notebook") else Sources().peek(name).text[:5000]
        return not (disclosure_file.HEADER in head or _WORKSHEET.match(head))
    except (OSError, HumanizeError):
        return True  # so that checking it names the cause

"""The metadata that Quarto gathers for a project and for a document, in its order."""

import os
import re
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import Any

from pandoc_humanize.formats.markdown.yaml_metadata import leading_block_end
from pandoc_humanize.projects import config
from pandoc_humanize.readers.markdown import notebook
from pandoc_humanize.readers.reading import as_settings
from pandoc_humanize.readers.sources import Sources, is_notebook
from pandoc_humanize.settings.job import Project
from pandoc_humanize.settings.values import within
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_text
from pandoc_humanize.support.plurals import listed
from pandoc_humanize.support.yaml_text import parse_foreign_yaml

Metadata = dict[str, Any]
Files = dict[str, Metadata]  # what each file holds; a later one wins

_PROFILE_VARIABLE = r"""(?m)^(?:export +)?QUARTO_PROFILE *= *["']?([^"'#\r\n]*)"""


def of_project(file: str) -> Metadata:
    own, profiles = _project_files(file)
    return _all_merged(own | profiles)


def inherited(name: str, project: Project | None, sources: Sources) -> tuple[Metadata, Files]:
    """What reaches a document from other files, and those files."""
    header = header_of(name, sources)
    files = _inherited_files(name, project.file if project else None, header)
    metadata = _all_merged(files)
    if not (project and project.is_book):  # a document's own field takes the place of all that it would inherit
        metadata = {key: value for key, value in metadata.items() if key not in header}
    return metadata, files


def inherited_settings(name: str, project: Project | None, sources: Sources) -> list[tuple[str, Any]]:
    """The layers of our settings that reach a document from other files, each with a name for error messages."""
    metadata, files = inherited(name, project, sources)
    layers = []
    for key in sorted(filter(_is_setting, metadata)):
        holders = [sources.open(file).name for file in files if key in files[file]]  # now they count as inputs
        layers.append((f"{key}: in {listed(holders)}", as_settings(key, metadata[key])))
    return layers


def of_document(name: str, project_file: str | None, sources: Sources) -> Metadata:
    """As its Word build has it."""
    header = header_of(name, sources)
    files = _inherited_files(name, project_file, header) | {name: header}
    layers = [layer for metadata in files.values() for layer in (metadata, _under_word(metadata))]
    merged: Metadata = reduce(_merged, layers, {})
    return merged


def active_profiles(project_file: str | None) -> list[str]:
    if project_file is None:
        return os.environ.get("QUARTO_PROFILE", "").replace(",", " ").split()
    folder, own = os.path.dirname(project_file), _with_named_files(_loaded([project_file]))
    with within(project_file):
        return _active_profiles(folder, _all_merged(own), _all_merged(_local_file(folder)))


def _under_word(metadata: Metadata) -> Metadata:
    formats = metadata.get("format")
    for_word = formats.get("docx") if isinstance(formats, dict) else None
    return for_word if isinstance(for_word, dict) else {}


def _inherited_files(name: str, project_file: str | None, header: Metadata) -> Files:
    files: Files = {}
    if project_file:
        own, profiles = _project_files(project_file)
        files |= own | _with_named_files(profiles)
    files |= _with_named_files(_folder_files(name, os.path.dirname(project_file or name)))
    return files | _loaded(_named_in(header, name))


def _local_file(folder: str) -> Files:
    return _loaded([config.first_file(folder, "_quarto.yml.local", "_quarto.yaml.local")])


def _is_setting(key: object) -> bool:
    return str(key).partition("-")[0] == "humanize"


def _project_files(file: str) -> tuple[Files, Files]:
    """The project file and those that it names; then those of the active profiles, and the local one."""
    folder, own = os.path.dirname(file), _loaded([file])
    for name in _named_in(own[file], file):
        if not os.path.isfile(name):
            raise HumanizeError(f"{file}: lists {name}, which is missing")
    active = active_profiles(file)
    # The profile that is named first wins.
    profiles = [config.first_file(folder, f"_quarto-{name}.yml", f"_quarto-{name}.yaml") for name in reversed(active)]
    return _with_named_files(own), _loaded(profiles) | _local_file(folder)


def _active_profiles(folder: str, own: Metadata, local: Metadata) -> list[str]:
    profile = config.section(own, "profile")
    default = config.section(local, "profile").get("default") or profile.get("default")
    active = _asked_profiles(folder).replace(",", " ").split() or config.as_list(default)
    groups = config.as_list(profile.get("group"))
    for group in groups if all(isinstance(group, list) for group in groups) else [groups]:
        if not any(name in active for name in group):
            active = active + group[:1]
    return active


def _asked_profiles(folder: str) -> str:
    asked = os.environ.get("QUARTO_PROFILE", "")
    for name in ("_environment.local", "_environment"):
        if not asked and (file := config.first_file(folder, name)):
            asked = " ".join(re.findall(_PROFILE_VARIABLE, read_text(Path(file)))[-1:])
    return asked


def _folder_files(name: str, top: str) -> Files:
    """One in the top folder holds only for the documents beside it."""
    way = Path(os.path.relpath(name, top or ".")).parent
    below_top = [*reversed(way.parents), way][1:]
    folders = [os.path.join(top, folder) for folder in below_top or [way]]
    return _loaded([config.first_file(folder, "_metadata.yml", "_metadata.yaml") for folder in folders])


def header_of(name: str, sources: Sources) -> Metadata:
    file = sources.peek(name)
    if is_notebook(name):
        file = notebook.cells_of(file)[0]
    text = file.text.lstrip()
    without_closing_line = text[: leading_block_end(text)].rstrip().rpartition("\n")[0]
    try:
        header = parse_foreign_yaml(without_closing_line, name)
    except HumanizeError:  # pandoc's YAML takes more than PyYAML's, and pandoc has read it
        return {}
    return header if isinstance(header, dict) else {}


def _named_in(metadata: Metadata, file: str) -> list[str]:
    names = config.as_list(metadata.get("metadata-file")) + config.as_list(metadata.get("metadata-files"))
    return [config.inside(os.path.dirname(file), name) for name in names]


def _with_named_files(files: Files) -> Files:
    return files | _loaded([name for file, metadata in files.items() for name in _named_in(metadata, file)])


def _loaded(names: Sequence[str | None]) -> Files:
    return {name: config.load(name) for name in names if name and os.path.isfile(name)}


def _all_merged(files: Files) -> Metadata:
    merged: Metadata = reduce(_merged, files.values(), {})
    return merged


def _merged(earlier: Any, later: Any) -> Any:
    if isinstance(earlier, dict) and isinstance(later, dict):
        return earlier | {key: _merged(earlier.get(key), value) for key, value in later.items()}
    if isinstance(earlier, list) or isinstance(later, list):
        return config.as_list(earlier) + config.as_list(later)
    return later

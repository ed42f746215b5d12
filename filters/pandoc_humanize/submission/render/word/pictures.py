"""Find each picture, in a form that Word can show."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from pandoc_humanize.formats import pictures
from pandoc_humanize.submission.render.word import nodes
from pandoc_humanize.submission.render.word.plan import Plan
from pandoc_humanize.support.files import read_bytes

_ENDINGS = ("", ".png", ".jpg", ".jpeg", ".pdf", ".svg", ".tif", ".tiff", ".eps")
_NOT_SHOWN = (".pdf", ".eps", ".ps")
_DOTS_PER_INCH = "300"
_UNFOUND = "data:image/x-unfound;base64,"


def guarded(name: str, plan: Plan) -> str:
    """Before any filter runs, pandoc 2 drops a picture that it cannot find, and its label with it."""
    is_found = name.startswith("data:") or "://" in name or plan.find(unquote(name))
    return name if is_found else _UNFOUND + name.encode("utf-8").hex()


def place(printed: Any, plan: Plan) -> None:
    for image in nodes.walk(printed, "Image"):
        name = image["c"][2][0]
        if name.startswith(_UNFOUND):
            name = bytes.fromhex(name.removeprefix(_UNFOUND)).decode("utf-8")
        elif name.startswith("data:") or "://" in name:
            continue
        stems = (name, unquote(name), name.removesuffix(".*"))
        file = next((path for stem in stems for ending in _ENDINGS if (path := plan.find(stem + ending))), None)
        if file is None:
            plan.missing.append(f"{unquote(name)} is missing; it is a figure, so correct its path")
            image |= nodes.span(nodes.words(f"[{Path(unquote(name)).name}]"))
            continue
        if not pictures.is_picture(read_bytes(file)):
            plan.missing.append(f"{unquote(name)} is shown as a figure, but is no picture that humanize knows")
            image |= nodes.span(nodes.words(f"[{file.name}]"))
            continue
        plan.needed.append(str(file.resolve()))
        try:
            shown = _shown(file, plan)
        except pictures.Uncleanable as error:
            plan.problems.append(str(error))
            image |= nodes.span(nodes.words(f"[{file.name}]"))
            continue
        # Pandoc reads the name as an address.
        image["c"][2] = [shown.resolve().as_posix().replace("%", "%25").replace("#", "%23").replace("?", "%3F"), ""]
        if description := nodes.options_of(image).get("fig-alt"):
            image["c"][1] = nodes.words(description)


def as_png(file: Path) -> bytes | None:
    """What stands in a Word file for a drawing that Word cannot show. It is clean, and so can be found there again."""
    if file.suffix.lower() not in _NOT_SHOWN:
        return None
    if file.suffix.lower() == ".pdf" and (program := shutil.which("pdftoppm")):
        command = [program, "-png", "-cropbox", "-singlefile", "-r", _DOTS_PER_INCH, "-"]
        drawing = pictures.cleaned(read_bytes(file), file.name).data  # or its notes would be drawn too
        if not (done := subprocess.run(command, input=drawing, capture_output=True, check=False)).returncode:
            return pictures.cleaned(done.stdout, file.name).data
    beside = file.with_suffix(".png")
    return pictures.cleaned(read_bytes(beside), beside.name).data if beside.is_file() else None


def _shown(file: Path, plan: Plan) -> Path:
    if data := as_png(file):
        copy = Path(tempfile.mkdtemp(dir=plan.scratch)) / "picture.png"
        copy.write_bytes(data)
        return copy
    if file.suffix.lower() in _NOT_SHOWN:
        lacks_program = file.suffix.lower() == ".pdf" and not shutil.which("pdftoppm")
        cure = ", or install Poppler's pdftoppm" if lacks_program else ""
        plan.unchecked.append(f"Word may not show the figure {file.name}. Put a PNG of the same name beside it{cure}.")
    return file

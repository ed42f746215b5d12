"""Take the authors out of the files that reviewers see."""

import re
from pathlib import PurePosixPath

from pandoc_humanize.formats.latex.files import is_latex
from pandoc_humanize.readers import dispatch
from pandoc_humanize.submission.blind import latex_files, word_file
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.blind.marking import Blinded, Marking
from pandoc_humanize.submission.blind.words import folded
from pandoc_humanize.submission.parts import Purpose
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.regex_parts import longest_first

_DOCUMENTS = (".pdf", ".doc", ".odt", ".rtf", ".pages", ".html", ".htm", ".epub", ".ppt", ".pptx", ".odp", ".key")
_PICTURES = tuple(
    f".{ending}" for ending in "png jpg jpeg tif tiff gif bmp webp svg eps pdf emf wmf dcm mp4 mov".split()
)
_UNSEEN = "No picture was looked at. See that none shows a name, a logo or a signature."
_CONVERT = "Give it as Markdown, Word or LaTeX; or blind it yourself, and upload it apart"


def blind(upload: Upload, identity: Identity, purpose: Purpose) -> Blinded:
    marking = Marking(identity, purpose)
    if upload.is_word:
        upload = _renamed(upload, marking)
        upload = upload.with_main(word_file.blinded(upload.files[upload.main], upload.main, marking))
    elif is_latex(upload.main):
        upload = upload._replace(files=latex_files.blinded(upload.files, upload.main, marking))
    elif _is_document(upload.main) and identity.names:
        marking.stop(f"--blind cannot blind {upload.main}. {_CONVERT}")
    if marking.search.names_in(upload.main):
        marking.stop(f"the name of {upload.main} tells who the authors are; rename it")
    for name in (name for name in upload.files if name != upload.main):
        marking.sweep(name, name, f"The name of {name}", "rename it")
    if any(_has_pictures(name, data) for name, data in upload.files.items()):
        upload = upload._replace(unchecked=(*upload.unchecked, _UNSEEN))
    return marking.outcome(upload)


def _renamed(upload: Upload, marking: Marking) -> Upload:
    """Nothing depends on a Word file's name, as a LaTeX project may on its main file's."""
    if not marking.search.names_in(upload.main):
        return upload
    name = re.sub(longest_first(map(re.escape, marking.search.traces(upload.main))), "blinded", folded(upload.main))
    marking.record(f"{upload.main} became {name}")
    files = {name if old == upload.main else old: data for old, data in upload.files.items()}
    return upload._replace(main=name, files=files)


def _is_document(name: str) -> bool:
    """As data is not: it has a byline of its own."""
    ending = PurePosixPath(name).suffix.lower()
    return ending in _DOCUMENTS or dispatch.EXTENSIONS.get(ending) not in (None, "python")


def _has_pictures(name: str, data: bytes) -> bool:
    return name.lower().endswith(_PICTURES) or (data.startswith(b"PK") and b"/media/" in data)

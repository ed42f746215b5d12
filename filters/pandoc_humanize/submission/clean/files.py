"""Clean each file of an upload, by what it holds."""

import posixpath

from pandoc_humanize.formats import pictures
from pandoc_humanize.formats.latex.files import is_latex
from pandoc_humanize.submission.clean import pictures_latex, pictures_typst, word
from pandoc_humanize.submission.upload import Upload


def cleaned(upload: Upload) -> Upload:
    if upload.is_word:
        upload = word.cleaned(upload)
    elif is_latex(upload.main):
        upload = pictures_latex.cut_to_what_prints(upload)
    elif upload.main.lower().endswith(".typ"):
        upload = pictures_typst.without_unused_pages(upload)
    for name, data in upload.files.items():
        try:
            upload = _with_picture_cleaned(upload, name) if data and is_picture(name, data) else upload
        except pictures.Uncleanable as error:
            upload = upload._replace(problems=tuple(dict.fromkeys([*upload.problems, str(error)])))
    return upload


def is_picture(name: str, data: bytes) -> bool:
    """Many instruments store their data as a TIFF under an ending of their own, and the tags are part of the data."""
    return pictures.is_named_as_one(name) or (pictures.is_picture(data) and not data.startswith((b"II", b"MM")))


def _with_picture_cleaned(upload: Upload, name: str) -> Upload:
    data, stands_alone = upload.files[name], name == upload.main
    picture = pictures.cleaned(data, name, every_frame=stands_alone)
    if pictures.kind_of(picture.data) == pictures.kind_of(data):
        return upload._replace(files=upload.files | {name: picture.data})
    if not stands_alone:  # the source asks for it by name
        raise pictures.Uncleanable(f"{name} cannot be cleaned in its own format; save it as {picture.suffix}")
    renamed = posixpath.splitext(name)[0] + picture.suffix
    return upload._replace(main=renamed, files={renamed: picture.data})

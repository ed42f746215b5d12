"""A Word file with only what printing needs."""

from pandoc_humanize.formats.word.allowed.copying import clean_copy
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.plurals import counted, listed


def cleaned(upload: Upload) -> Upload:
    copy = clean_copy(upload.files[upload.main], upload.main)
    remarks = []
    if copy.flattened:
        objects, programs = counted(len(copy.flattened), "embedded object"), listed(sorted(set(copy.flattened)))
        remarks.append(f"{upload.main} has only the picture of {objects} ({programs}), without the data behind it.")
    return upload.with_main(copy.data).noting(Upload("", {}, problems=tuple(copy.problems), remarks=tuple(remarks)))

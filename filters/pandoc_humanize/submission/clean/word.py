"""A Word file with only what printing needs."""

from pandoc_humanize.submission.clean import private_marks
from pandoc_humanize.submission.upload import Upload


def cleaned(upload: Upload) -> Upload:
    return upload.with_main(private_marks.cleaned(upload.files[upload.main]))

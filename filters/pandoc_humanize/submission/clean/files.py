"""Clean each file of an upload, by what it holds."""

from pandoc_humanize.submission.clean import word
from pandoc_humanize.submission.upload import Upload


def cleaned(upload: Upload) -> Upload:
    return word.cleaned(upload) if upload.is_word else upload

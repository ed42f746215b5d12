"""The source archive that arXiv takes."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import PurePosixPath

from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.plurals import listed

_ORDINARY_FILE = 0o100644 << 16
_UNIX = 3


def archive(upload: Upload) -> Upload:
    """The same files give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as target:
        for name, data in sorted(upload.files.items()):
            entry = zipfile.ZipInfo(name)  # its date is fixed
            entry.create_system, entry.external_attr = _UNIX, _ORDINARY_FILE
            target.writestr(entry, data, zipfile.ZIP_DEFLATED)
    files = {f"{PurePosixPath(upload.main).stem}.zip": packed.getvalue()}
    return upload._replace(main="", files=files, remarks=(*upload.remarks, *_remarks(upload)))


def _remarks(upload: Upload) -> Iterator[str]:
    if odd := sorted(name for name in upload.files if re.search(r"[^A-Za-z0-9_+,=./-]|(?:^|/)\.", name)):
        yield f"arXiv may rename or delete {listed(odd)}. Use letters, digits, - and _ in names, and no leading dot."
    roots = [name for name, data in upload.files.items() if name.endswith(".tex") and b"\\documentclass" in data]
    if len(roots) > 1:
        yield f"Several files have a \\documentclass. Tell arXiv that {upload.main} is the top-level file."
    if any(name.endswith(".bbl") and b"biblatex" in data[:200] for name, data in upload.files.items()):
        yield "The .bbl was made for biblatex, and arXiv reads it only if its own biblatex is of a matching version."

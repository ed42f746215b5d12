"""What goes beside the upload, for the author alone."""

import hashlib
import json
import platform
from pathlib import Path

from pandoc_humanize import __version__
from pandoc_humanize.fixes.disclosure_file import HEADER
from pandoc_humanize.formats.pandoc import process as pandoc_process
from pandoc_humanize.projects.strays import SUBMISSION_FORMAT, SUBMISSION_MANIFEST
from pandoc_humanize.reports import formats as report_formats
from pandoc_humanize.submission.assembly import Submission
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.submission.write import checklist
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_bytes

_MANIFEST_VERSION = 1
_COPIES = "<!-- Your statements on AI use, word for word, for your cover letter or form. -->"


def contents(submission: Submission) -> dict[str, bytes]:
    """Every file of the folder."""
    journal, parts = submission.journal, submission.parts
    files: dict[str, bytes] = {}
    for part in parts:
        for name, data in _placed(part.upload, files).items():
            clash = next((held for held in files if held.lower() == f"upload/{name}".lower()), None)
            if clash and files[clash] != data:
                raise HumanizeError(f"{part.name}: would be a second upload/{name}; rename one of the two")
            files[f"upload/{name}"] = data
    files |= {f"proofs/{name}": pdf for name, pdf in submission.proofs.rendered.items()}
    results = [part.result for part in parts if part.result]
    texts = {
        "checklist.md": checklist.text(submission),
        "report.md": report_formats.render("markdown", results),
        "report.json": report_formats.render("json", results),
    }
    if statements := [statement for part in parts for statement in (*part.moved_out, *part.statements)]:
        header = _COPIES if any(part.statements for part in parts) else HEADER
        texts["ai-disclosure.md"] = "\n\n".join([header, *dict.fromkeys(statements)]) + "\n"
    files |= {name: text.encode("utf-8") for name, text in texts.items()}
    manifest = {
        "format": SUBMISSION_FORMAT,
        "version": _MANIFEST_VERSION,
        "journal": journal.id,
        "versions": {"humanize": __version__, "python": platform.python_version(), "pandoc": pandoc_process.version()},
        "checksum": "sha256",
        "sources": {
            Path(name).as_posix(): _checksum(read_bytes(Path(name))) for part in parts for name in part.sources
        },
        "files": {name: _checksum(data) for name, data in sorted(files.items())},
    }
    return files | {SUBMISSION_MANIFEST: (json.dumps(manifest, ensure_ascii=False, indent=1) + "\n").encode("utf-8")}


def _placed(upload: Upload, taken: dict[str, bytes]) -> dict[str, bytes]:
    """Two LaTeX documents may each need another part of one library or file of macros. The second gets a folder."""
    differing = {name for name, data in upload.files.items() if taken.get(f"upload/{name}", data) != data}
    if not differing or upload.main in differing or not upload.main.endswith(".tex"):
        return upload.files
    return {f"{Path(upload.main).stem}/{name}": data for name, data in upload.files.items()}


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()

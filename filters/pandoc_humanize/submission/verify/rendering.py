"""Pages from Word and Typst files, and the text of pages. Nothing runs a macro or follows a link."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

SECONDS = 180  # for one start of a program
_ELSEWHERE = (
    "/Applications/LibreOffice.app/Contents/MacOS/soffice",
    r"C:\Program Files\LibreOffice\program\soffice.exe",
)
_SETTINGS = (
    ("Common/Security/Scripting", "DisableMacrosExecution", "true"),
    ("Common/Security/Scripting", "DisableActiveContent", "true"),
    ("Common/Security/Scripting", "BlockUntrustedRefererLinks", "true"),
    ("Writer/Content/Update", "Link", "2"),  # never
)


def libreoffice() -> str | None:
    return next(filter(None, map(shutil.which, ("soffice", "libreoffice", *_ELSEWHERE))), None)


def word_as_pdf(program: str, files: Sequence[bytes]) -> list[bytes | None]:
    """In one start, with a profile of its own. None stands for a file that it cannot open."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        profile, paths = Path(scratch, "profile"), [Path(scratch, f"{number}.docx") for number in range(len(files))]
        (profile / "user").mkdir(parents=True)
        (profile / "user" / "registrymodifications.xcu").write_text(_settings(), "utf-8")
        for path, data in zip(paths, files, strict=True):
            path.write_bytes(data)
        flags = [f"-env:UserInstallation={profile.as_uri()}", "--headless", "--norestore", "--convert-to", "pdf"]
        run([program, *flags, "--outdir", scratch, *map(str, paths)], Path(scratch))
        return [pdf.read_bytes() if (pdf := path.with_suffix(".pdf")).is_file() else None for path in paths]


def _settings() -> str:
    items = "".join(
        f'<item oor:path="/org.openoffice.Office.{path}"><prop oor:name="{name}"><value>{value}</value></prop></item>'
        for path, name, value in _SETTINGS
    )
    return f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>'


def typst_as_pdf(root: Path, top: Path) -> tuple[bytes | None, str]:
    """The pages, or else the first error."""
    with tempfile.TemporaryDirectory() as scratch:
        pdf = Path(scratch, "pages.pdf")
        said = run(["typst", "compile", "--root", str(top.resolve()), str(root.resolve()), str(pdf)], top)
        errors = [line for line in said.splitlines() if line.startswith("error")]
        return (pdf.read_bytes(), "") if pdf.is_file() else (None, "".join(errors[:1]))


def text_of(pdf: bytes) -> str:
    """A form feed ends each page."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "pages.pdf").write_bytes(pdf)
        return run(["pdftotext", "-q", "-enc", "UTF-8", "pages.pdf", "-"], Path(scratch))


def run(command: list[str], folder: Path) -> str:
    """All that it says. Raises TimeoutExpired. LibreOffice's command only starts it, so its whole group is ended."""
    with subprocess.Popen(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    ) as process:
        try:
            return process.communicate(timeout=SECONDS)[0].decode("utf-8", "replace")
        finally:
            if process.poll() is None and os.name == "posix":
                os.killpg(process.pid, signal.SIGKILL)
            process.kill()

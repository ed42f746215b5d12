"""The documents of a labelled corpus, from its tab-separated manifest."""

import csv
import subprocess
from dataclasses import dataclass
from pathlib import Path

_PANDOC_FORMATS = {"rmd": "markdown", "manubot": "markdown", "txt": "markdown"}


@dataclass(frozen=True)
class Document:
    name: str
    label: str
    format: str
    files: tuple[Path, ...]

    def pandoc_json(self) -> bytes | None:
        """None when pandoc cannot read it."""
        command = ["pandoc", "-f", _PANDOC_FORMATS.get(self.format, self.format), "-t", "json", *self.files]
        try:
            done = subprocess.run(command, cwd=self.files[0].parent, capture_output=True, timeout=60)
        except subprocess.TimeoutExpired:
            return None
        return None if done.returncode else done.stdout


def documents(manifest: Path) -> list[Document]:
    root = manifest.resolve().parent
    with manifest.open(encoding="utf-8", newline="") as file:
        return [
            Document(r["path"], r["class"], r["format"], tuple(root / p for p in (r["path"], *r["joined"].split())))
            for r in csv.DictReader(file, delimiter="\t")
        ]

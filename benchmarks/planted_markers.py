"""Plant a marker in each unprinted place of a manuscript, submit it, and search the upload at every depth.

Each module of markers/ is asked about each source, and yields nothing for one that it has no use for:

    planted(source, folder, seed)   yields each planted manuscript, with {marker: place}
    CLEANERS                        optional: {dotted name of a function: a stand-in that cleans nothing}

A place whose name starts with "printed" is a control: its marker must be found. The search shares no code with the
package. With --uncleaned, the stand-ins are patched in, so that only the proofs stand between a marker and the upload.
The exit code is 1 if a marker is uploaded, or a control is not.
"""

import argparse
import base64
import csv
import importlib
import io
import pkgutil
import random
import re
import sys
import tempfile
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from types import ModuleType
from typing import NamedTuple
from unittest import mock

from pandoc_humanize.cli.main import run
from pandoc_humanize.support.errors import HumanizeError

CONTROL = "printed"
CLEANERS = {"pandoc_humanize.submission.assembly.cleaned": lambda upload, *_, **__: upload}
PROOF_OF_A_LEAK = "something is added"
DEEPEST = 6
ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be")
BASE64 = re.compile(rb"[A-Za-z0-9+/][A-Za-z0-9+/\r\n]{15,}")
HEXADECIMAL = re.compile(rb"(?:[0-9A-Fa-f]{2}){8,}")
ZLIB_HEADER = re.compile(rb"\x78[\x01\x5e\x9c\xda]")  # in a PDF's streams and a PNG's chunks
GZIP_HEADER = b"\x1f\x8b"
XML_TAG = re.compile(rb"<[^<>]*>")


class Trial(NamedTuple):
    outcome: str  # clean, leaked, stopped by the proof that nothing is added, or refused for another cause
    leaks: list[str]  # the places whose markers were uploaded
    lost_controls: list[str]
    said: str


# The search


def layers(data: bytes, depth: int = 0) -> Iterator[bytes]:
    """The bytes, and all that can be unpacked or decoded from them."""
    yield data
    if depth < DEEPEST:
        for inner in unpacked(data):
            yield from layers(inner, depth + 1)


def unpacked(data: bytes) -> Iterator[bytes]:
    if zipfile.is_zipfile(io.BytesIO(data)):
        with suppress(zipfile.BadZipFile, ValueError), zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield from map(archive.read, archive.namelist())
    starts = [found.start() for found in ZLIB_HEADER.finditer(data)]
    for start in [0, *starts] if data.startswith(GZIP_HEADER) else starts:
        with suppress(zlib.error):
            yield zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(memoryview(data)[start:])
    for found in BASE64.finditer(data):
        letters = b"".join(found[0].split())
        with suppress(ValueError):
            yield base64.b64decode(letters + b"==")
    for found in HEXADECIMAL.finditer(data):
        yield bytes.fromhex(found[0].decode())
    if data.startswith(b"<?xml"):
        yield XML_TAG.sub(b"", data)  # a word may be split between runs


def found_in(folder: Path, markers: list[str]) -> set[str]:
    spellings = {marker: [marker.encode(encoding).lower() for encoding in ENCODINGS] for marker in markers}
    files = [path for path in folder.rglob("*") if path.is_file()]
    names = " ".join(str(path.relative_to(folder)) for path in files).encode()
    found = set()
    for data in (names, *map(Path.read_bytes, files)):
        for layer in map(bytes.lower, layers(data)):
            found |= {marker for marker in markers if any(spelling in layer for spelling in spellings[marker])}
    return found


# One submission


def submit(manuscript: Path, out: Path, stand_ins: Mapping[str, Callable[..., object]]) -> tuple[int, str]:
    arguments = ["submit", str(manuscript), "--journal", "icmje", "--accept-changes", "--out", str(out)]
    said = io.TextIOWrapper(io.BytesIO(), "utf-8")
    with ExitStack() as stack, redirect_stdout(said), redirect_stderr(said):
        for name, stand_in in stand_ins.items():
            stack.enter_context(mock.patch(name, stand_in))
        try:
            code = run(arguments, False)
        except HumanizeError as error:
            return 2, str(error)
    said.seek(0)
    return code, said.read()


def tried(manuscript: Path, places: dict[str, str], stand_ins: Mapping[str, Callable[..., object]]) -> Trial:
    with tempfile.TemporaryDirectory() as scratch:
        code, said = submit(manuscript, Path(scratch, "out"), stand_ins)
        if code:
            return Trial("stopped" if PROOF_OF_A_LEAK in said else "refused", [], [], said)
        found = found_in(Path(scratch, "out", "upload"), list(places))
    controls = {marker for marker, place in places.items() if place.startswith(CONTROL)}
    leaks = sorted(places[marker] for marker in found - controls)
    return Trial("leaked" if leaks else "clean", leaks, sorted(places[marker] for marker in controls - found), said)


# The run


def planters(names: list[str] | None) -> dict[str, ModuleType]:
    found = [module.name for module in pkgutil.iter_modules([str(Path(__file__).with_name("markers"))])]
    modules = {name: importlib.import_module(f"markers.{name}") for name in names or found}
    return {name: module for name, module in modules.items() if hasattr(module, "planted")}


def sources_in(path: Path) -> list[Path]:
    if path.suffix != ".tsv":
        return [path.resolve()]
    with path.open(encoding="utf-8") as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t"))
    return [source.resolve() for row in rows if (source := path.parent / row["path"]).is_file()]


def sampled(sources: list[Path], most: int, seed: int) -> list[Path]:
    shuffled = random.Random(seed).sample(sources, len(sources))
    suffixes = sorted({source.suffix for source in sources})
    return [source for suffix in suffixes for source in [one for one in shuffled if one.suffix == suffix][:most]]


def measured(module: ModuleType, sources: list[Path], seed: int, is_uncleaned: bool) -> Counter[str]:
    stand_ins = CLEANERS | getattr(module, "CLEANERS", {}) if is_uncleaned else {}
    totals: Counter[str] = Counter()
    for number, source in enumerate(sources):
        with tempfile.TemporaryDirectory() as folder:
            for manuscript, places in module.planted(source, Path(folder), seed + number):
                trial = tried(manuscript, places, stand_ins)
                controls = sum(place.startswith(CONTROL) for place in places.values())
                totals[trial.outcome] += 1
                if trial.outcome in ("clean", "leaked"):
                    totals["markers sought"] += len(places) - controls
                    totals["markers uploaded"] += len(trial.leaks)
                    totals["controls found"] += controls - len(trial.lost_controls)
                    totals["controls lost"] += len(trial.lost_controls)
                elif trial.outcome == "refused" or not is_uncleaned:
                    print(f"  {source.name}, {manuscript.name}: {trial.outcome}: {trial.said.strip()[-400:]}")
                for place in trial.leaks:
                    print(f"  {source.name}, {manuscript.name}: uploaded: {place}")
                for place in trial.lost_controls:
                    print(f"  {source.name}, {manuscript.name}: not found: {place}")
    return totals


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path, help="manuscripts, or a corpus's MANIFEST.tsv")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--most", type=int, default=20, help="sources of each format")
    parser.add_argument("--only", action="append", help="a module of markers/")
    parser.add_argument("--uncleaned", action="store_true", help="switch cleaning off, to measure the proofs")
    given = parser.parse_args()
    sources = sampled([source for path in given.paths for source in sources_in(path)], given.most, given.seed)
    faults = 0
    for name, module in planters(given.only).items():
        totals = measured(module, sources, given.seed, given.uncleaned)
        print(f"{name}: " + (", ".join(f"{count} {what}" for what, count in totals.items()) or "no source"))
        faults += totals["markers uploaded"] + totals["controls lost"]
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())

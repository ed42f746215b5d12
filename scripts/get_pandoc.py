"""Make sure that pandoc 2.17 or newer is on PATH, installing it if need be.

Usage: python scripts/get_pandoc.py FOLDER    (where a conda-forge build goes; FOLDER/bin must be on PATH)
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator

OLDEST = (2, 17)


def has_pandoc() -> bool:
    if not shutil.which("pandoc"):
        return False
    version = re.search(r"(\d+)\.(\d+)", subprocess.run(["pandoc", "--version"], capture_output=True, text=True).stdout)
    return bool(version) and tuple(map(int, version.groups())) >= OLDEST


def installers(folder: str) -> Iterator[list[list[str]]]:
    """Ways to install it; those that need no admin rights come first."""
    for conda in filter(shutil.which, ("micromamba", "mamba", "conda")):
        yield [
            [
                conda,
                "create",
                "--yes",
                "--quiet",
                "--prefix",
                folder,
                "--override-channels",
                "-c",
                "conda-forge",
                "pandoc",
            ]
        ]
    if shutil.which("brew"):
        yield [["brew", "install", "pandoc"]]
    sudo = ["sudo"] if hasattr(os, "geteuid") and os.geteuid() and shutil.which("sudo") else []
    if shutil.which("apt-get"):
        yield [[*sudo, "apt-get", "update", "-qq"], [*sudo, "apt-get", "install", "-y", "-qq", "pandoc"]]
    if shutil.which("dnf"):
        yield [[*sudo, "dnf", "install", "-y", "pandoc"]]


def main(folder: str) -> str | None:
    if has_pandoc():
        return None
    for commands in installers(os.path.abspath(folder)):
        print(f"Installing pandoc: {' '.join(commands[-1])}", flush=True)
        if all(subprocess.run(command).returncode == 0 for command in commands) and has_pandoc():
            return None
    return "pandoc 2.17 or newer is needed and could not be installed; see https://pandoc.org/installing.html"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)

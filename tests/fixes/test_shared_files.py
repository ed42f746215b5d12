"""Runs that share a file take turns."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from helpers.running import run, write

PAPER = (
    "# Methods\n\nWe delve.\n\n# Declaration of generative AI\n\nNo AI was used to write this manuscript, part {}.\n"
)
NAMES = [f"p{number}.md" for number in range(6)]


def all_at_once(*arguments):
    write({name: PAPER.format(number) for number, name in enumerate(NAMES)})
    with ThreadPoolExecutor(len(NAMES)) as pool:
        assert {done.returncode for done in pool.map(lambda name: run("humanize", *arguments, name), NAMES)} == {0}


def test_parallel_fixes_lose_no_statement():
    all_at_once("fix")
    assert Path("ai-disclosure.md").read_text("utf-8").count("No AI was used") == len(NAMES)


def test_parallel_baselines_keep_every_document():
    all_at_once("check", "--write-baseline", "known.json")
    assert list(json.loads(Path("known.json").read_bytes())["documents"]) == NAMES

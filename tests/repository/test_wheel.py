"""A wheel is built as an installer would build it from an sdist, and is run outside the checkout."""

import json
import shutil
import sys
import tarfile
import zipfile

import pytest

from helpers.running import FORMULAIC, ROOT, run, write

# Prints all that the package knows of the shipped data, less the places of the files.
DESCRIBE = """
from pandoc_humanize.settings.rules.catalogue import load_catalogue, shipped_patterns
from pandoc_humanize.settings.rules.patterns import Pattern
from pandoc_humanize.support.resources import LATEX, RULES, load_shipped_yaml

Pattern.__repr__ = lambda pattern: repr((pattern.source, pattern.needs))
for rule in load_catalogue().rules.values():
    print(ascii(rule._replace(path=None)))
print(ascii(shipped_patterns()))
for path in sorted(RULES.rglob("*.yaml")) + sorted(LATEX.glob("*.yaml")):
    print(ascii(load_shipped_yaml(path)))
"""


def built(project, kind, folder):
    script = f"import os, hatchling.build as b; os.chdir({str(project)!r}); print(b.build_{kind}({str(folder)!r}))"
    done = run(sys.executable, "-c", script, env={"PYTHONPATH": ""})
    assert done.returncode == 0, done.err
    return folder / done.out.strip()


@pytest.fixture(scope="module")
def unpacked_sdist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    sdist = built(ROOT, "sdist", folder)
    with tarfile.open(sdist) as archive:
        for member in archive:
            write({folder / member.name: archive.extractfile(member).read()})
    return folder / sdist.name.removesuffix(".tar.gz")


@pytest.fixture(scope="module")
def installed(unpacked_sdist, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    shutil.unpack_archive(built(unpacked_sdist, "wheel", folder), folder / "site", "zip")
    return folder / "site"


def python(source_root, *arguments, stdin=""):
    """With -B, so that Python's own compiled files are not taken for ours."""
    return run(sys.executable, "-B", *arguments, stdin=stdin, env={"PYTHONPATH": str(source_root)})


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_wheel_and_a_checkout_have_the_same_rules(installed):
    from_wheel, from_checkout = (python(root, "-c", DESCRIBE).out for root in (installed, ROOT / "filters"))
    assert "ai-vocabulary" in from_wheel
    assert from_wheel.splitlines() == from_checkout.splitlines()


def test_a_wheel_parses_no_yaml_for_a_plain_check(installed):
    write({"p.txt": FORMULAIC})
    done = python(installed, "-X", "importtime", "-m", "pandoc_humanize", "check", "p.txt", "--notes")
    assert "pivotal" in done.out
    assert "yaml_text" not in done.err


def test_a_run_leaves_the_installation_unchanged(installed, unpacked_sdist):
    write({"p.md": FORMULAIC, "p.tex": FORMULAIC, "humanize.yaml": "journal: radiology"})
    for folder, source_root in ((installed, installed), (unpacked_sdist, unpacked_sdist / "filters")):
        before = contents(folder)
        assert "pivotal" in python(source_root, "-m", "pandoc_humanize", "check", "p.md", "p.tex").out
        assert contents(folder) == before


def test_an_edited_rule_takes_effect_at_once_in_a_checkout(unpacked_sdist, folder):
    checkout = shutil.copytree(unpacked_sdist, folder / "checkout")
    with zipfile.ZipFile(built(checkout, "editable", folder)) as wheel:
        assert [name for name in wheel.namelist() if name.startswith("pandoc_humanize/")] == []

    def terms():
        done = python(checkout / "filters", "-m", "pandoc_humanize", "rules", "filler", "--format", "json")
        return json.loads(done.out)["rules"][0]["terms"]

    assert "by and large" not in terms()
    rule = checkout / "rules/checks/filler.yaml"
    rule.write_text(rule.read_text("utf-8").replace("\nmatch:\n", "\nmatch:\n  - by and large\n"), "utf-8")
    assert "by and large" in terms()

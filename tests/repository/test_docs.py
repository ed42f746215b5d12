import re
import sys

import pytest

from helpers.running import ROOT, Checked, humanize, run, write


def test_generated_pages_are_current():
    done = run(sys.executable, ROOT / "scripts" / "make_docs.py", "--check")
    assert done.returncode == 0, done.err


PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        headings = re.findall(r"(?m)^#+ (.*)", (page.parent / (name or page.name)).read_text("utf-8"))
        assert not anchor or anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


def test_every_command_in_the_manual_has_the_flags_that_it_is_shown_with():
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    shown = re.findall(r"(?m)^humanize ((?:voice |review |evidence )?\w+)( [^#\n]*)", text)
    assert len(shown) > 30
    for command, rest in shown:
        done = humanize(*command.split(), "--help")
        assert (done.returncode, [flag for flag in re.findall(r"--[\w-]+", rest) if flag not in done.out]) == (0, [])


def test_the_manuals_own_rule_works():
    blocks = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/settings.md").read_text("utf-8"))
    write({"humanize.yaml": blocks[0] + "rule-paths: [own.yaml]", "own.yaml": blocks[1]})
    assert Checked({"p.md": "# Results\n\nTen diabetics came."}).found("person-first") == ["diabetics"]
    report = Checked({"p.md": "We gave 5 IU of heparin.", "own.yaml": blocks[2]})
    assert report.found("dose-in-units") == ["5 IU of heparin"]


@pytest.mark.parametrize("group", ["voice", "review", "evidence"])
def test_a_bare_group_shows_its_help(group):
    assert "\nCommands:\n" in humanize(group).out

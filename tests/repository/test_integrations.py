"""SARIF, GitHub annotations, schemas, pre-commit and completion."""

import json
import shutil
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

from helpers.running import FORMULAIC, PLAIN, ROOT, humanize, need, run, write


def schema(name):
    return json.loads(humanize("schema", name).out)


def test_sarif_regions_and_fixes():
    write({"my p.md": "😀 We delve [x](y), see §2.\n"})
    (found,) = json.loads(humanize("check", "my p.md", "--format", "sarif").out)["runs"]
    delve, sign = found["results"]
    assert delve["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20p.md"},
        "region": {"startLine": 1, "startColumn": 6, "endLine": 1, "endColumn": 11},
    }
    assert "plain word" in found["tool"]["driver"]["rules"][delve["ruleIndex"]]["help"]["text"]
    (replacement,) = sign["fixes"][0]["artifactChanges"][0]["replacements"]
    assert (replacement["deletedRegion"]["startColumn"], replacement["insertedContent"]["text"]) == (24, "Section ")


def test_annotations_cannot_be_forged():
    write({"a,b.txt": "[Insert 5%\n::error ##[group]x]"})
    first, verdict = humanize("check", "a,b.txt", "--format", "github").out.splitlines()
    assert first.startswith(
        '::notice file=a%2Cb.txt,line=1,endLine=2,title=humanize placeholder::"[Insert 5%25 ::error ## [group]"'
    )
    assert verdict.startswith("::notice file=a%2Cb.txt,title=humanize::passed")


def test_a_report_that_cannot_be_written_is_named():
    write({"p.txt": "Text."})
    done = humanize("check", "p.txt", "--output", "p.txt/r.html")
    assert (done.returncode, "r.html: cannot be written" in done.err) == (2, True)


def closed(node):
    """The published schema leaves room for later keys. Today's output must have just today's."""
    if isinstance(node, dict):
        return {key: closed(value) for key, value in node.items()} | (
            {"additionalProperties": False} if "required" in node else {}
        )
    return node


def test_the_report_schema_fits_the_report():
    write({"p.tex": PLAIN * 9 + FORMULAIC + r"\input{gone}"})
    report = json.loads(humanize("check", "p.tex", "gone.md", "--format", "json", "--jobs", "1").out)
    assert all((report["errors"], report["documents"][0]["unread"], report["documents"][0]["priorities"]))
    jsonschema.validate(report, closed(schema("report")))


def test_the_settings_schema_agrees_with_the_code():
    humanize("init")
    for path in (Path("humanize.yaml"), *ROOT.glob("examples/*/humanize.yaml"), *ROOT.glob("rules/profiles/*.yaml")):
        jsonschema.validate(yaml.safe_load(path.read_text("utf-8")), schema("settings"))
    for wrong in ({"heading-cse": "keep"}, {"quotes": "curly"}, {"rules": {"em-dash": {"max-rat": 1}}}):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(wrong, schema("settings"))
    assert run(sys.executable, ROOT / "scripts" / "make_schemas.py", "--check").returncode == 0


def test_completion():
    done = run(
        "humanize", env={"_HUMANIZE_COMPLETE": "bash_complete", "COMP_WORDS": "humanize check --for", "COMP_CWORD": "2"}
    )
    assert "plain,--format" in done.out


def test_the_hooks(folder):
    """With the commands that the hooks declare, from this environment. `.ci/run` also installs them for real."""
    hooks = [hook | {"language": "system"} for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())]
    write({".pre-commit-config.yaml": yaml.safe_dump({"repos": [{"repo": "local", "hooks": hooks}]})})
    write({"p.md": "We delve.\n", "old/a.md": FORMULAIC, "humanize.yaml": "exclude: [old]"})
    run(need("git"), "init")

    def commit():
        run("git", "add", ".")
        return run(shutil.which("pre-commit"), "run", env={"PRE_COMMIT_HOME": str(folder.parent / "cache")})

    done = commit()
    assert (done.returncode, "p.md:1:4: warning" in done.out) == (0, True)
    write({"p.md": FORMULAIC + " “a”\n"})
    assert commit().returncode == 1
    assert Path("p.md").read_text().endswith('"a"\n')

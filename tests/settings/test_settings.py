import json

import pytest

from helpers.running import Checked, Filtered, build
from pandoc_humanize.settings.rules.catalogue import load_catalogue
from pandoc_humanize.support.errors import HumanizeError

RULE = "id: house-style\nkind: phrase\nlevel: error\nmessage: Say \"patients\"\nmatch: ['{sufferer}']\n"


def test_later_layers_win(folder, monkeypatch):
    def heading(metadata="", *flags):
        return build(f"{metadata}## Image review Times", "-t", "plain", *flags).out.strip()

    (folder / "humanize.yaml").write_text("heading-case: title")
    (folder / "sub").mkdir()
    monkeypatch.chdir(folder / "sub")
    assert heading() == "Image Review Times"
    (folder / "humanize.local.yaml").write_text("heading-case: keep")
    assert heading() == "Image review Times"
    assert heading("---\nhumanize: {heading-case: title}\n---\n") == "Image Review Times"
    assert (
        heading("---\nhumanize: {heading-case: title}\n---\n", "-M", "humanize-heading-case=keep")
        == "Image review Times"
    )


def test_rule_options_from_metadata_and_flags():
    text = "---\nhumanize:\n  rules: {em-dash: {min-count: 1, level: error}, P07: off}\n---\nIt is crucial — yes."
    assert [(f["rule"], f["level"]) for f in Filtered(text)["findings"]] == [("em-dash", "error")]
    assert build(text, "-M", "humanize-rules.em-dash.max-rate=500").returncode == 0


def test_terms_can_be_added_removed_and_allowed():
    text = "It is crucial to delve into pivotal response treatment, synergy too."
    rules = {"ai-vocabulary": {"add": ["synergy"], "remove": ["crucial"]}}
    assert Filtered(text, rules=rules, allow=["Pivotal response treatment"]).found("ai-vocabulary") == [
        "delve",
        "synergy",
    ]


def test_a_rule_level_overrides_the_profiles_term_levels():
    assert Filtered("We delve.", profile="strict", rules={"P07": {"level": "note"}})["passed"]


def test_select():
    assert {f["rule"] for f in Filtered("CT is pivotal in order to see.", select="P01,filler")["findings"]} == {
        "significance-inflation",
        "filler",
    }


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ("heading-cse: keep", ["heading-cse", "heading-case"]),
        ("profile: strcit", ["strcit", "strict"]),
        ("ignore: [ai-vocab]", ["ai-vocabulary"]),
        ("rules: {em-dash: {max-rat: 3}}", ["max-rate"]),
        ("rules: {P07: {levels: {delv: error}}}", ["delve"]),
        ("rules: {filler: {except: ['(']}}", ["bad pattern"]),
        ("sections: {abstrct: {max-words: 3}}", ["abstract"]),
        ("max-density: lots", ["max-density", "number"]),
        ("max-density: -1", ["number"]),
        ("max-density: .nan", ["number"]),
        ("fix: maybe", ["true or false"]),
        ("quotes: keep\nquotes: straight", ["humanize.yaml:2", "twice"]),
        ("rules:\n\tfiller: off", ["tabs"]),
        ("- a list", ["key: value"]),
        ("version: 2", ["upgrade"]),
        ("a: !!python/object/apply:os.getcwd []", ["not valid YAML"]),
        ("rule-paths: [gone.yaml]", ["gone.yaml"]),
    ],
)
def test_broken_settings(config, words, folder):
    (folder / "humanize.yaml").write_text(config)
    with pytest.raises(HumanizeError) as error:
        Filtered("Text.")
    assert all(word in str(error.value) for word in words)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_settings_as_people_save_them(encoding, folder):
    (folder / "humanize.yaml").write_bytes("# Sjögren’s\r\nallow: [crucial café]\r\n".encode(encoding))
    assert Filtered("A crucial café.")["findings"] == []


def test_own_rule(folder):
    (folder / "rules").mkdir()
    (folder / "rules" / "a.yaml").write_text(RULE)
    assert Filtered("Ten Sufferers came.", rule_paths="rules").found("house-style", "level") == ["error"]


@pytest.mark.parametrize(
    "settings", [{}, {"profile": "strict", "journal": "jama"}, {"kind": "article", "audience": "mixed"}]
)
def test_own_rule_takes_the_place_of_any_shipped_one(settings, folder):
    for rule_id in load_catalogue().rules:
        (folder / "a.yaml").write_text(RULE.replace("house-style", rule_id))
        report = Filtered("Ten sufferers came — a crucial, robust sign.", rule_paths="a.yaml", **settings)
        assert (rule_id, report.found(rule_id), report.found(rule_id, "level")) == (rule_id, ["sufferers"], ["error"])


def test_two_own_rules_cannot_share_an_id(folder):
    for name in ("a.yaml", "b.yaml"):
        (folder / name).write_text(RULE)
    with pytest.raises(HumanizeError, match=r"b\.yaml: there is already a rule 'house-style', in a\.yaml"):
        Filtered("Text.", rule_paths=["a.yaml", "b.yaml"])


@pytest.mark.parametrize(
    ("rule", "word"),
    [
        (RULE.replace("match", "mach"), "match"),
        (RULE.replace("phrase", "regex").replace("{sufferer}", "(a"), "bad pattern"),
        (RULE.replace("phrase", "regex").replace("{sufferer}", "a*"), "empty"),
        (RULE.replace("phrase", "density"), "limits"),
        ("", "needs"),
    ],
)
def test_broken_rule_file(rule, word, folder):
    (folder / "a.yaml").write_text(rule)
    with pytest.raises(HumanizeError, match=rf"a\.yaml.*{word}"):
        Filtered("Text.", rule_paths=str(folder / "a.yaml"))


@pytest.mark.parametrize("key", ["report", "disclosure_file"])
@pytest.mark.parametrize("path", ["../out.md", "link/out.md", ".git/out.md"])
def test_metadata_cannot_write_elsewhere(key, path, folder):
    (folder / "link").symlink_to(folder.parent)
    with pytest.raises(HumanizeError, match=r"out\.md"):
        Filtered("No AI was used to write this paper.", **{key: path})
    assert not list(folder.parent.rglob("out.md"))


def test_a_config_file_can(folder):
    (folder / "humanize.yaml").write_text("report: ../out.json")
    Filtered("Text.")
    assert json.loads((folder.parent / "out.json").read_text())["passed"]


def test_a_report_never_replaces_another_file(folder):
    (folder / "paper.md").write_text("My paper.")
    with pytest.raises(HumanizeError, match=r"paper\.md"):
        Filtered("My paper.", report="paper.md")
    assert (folder / "paper.md").read_text() == "My paper."


def test_an_edited_rule_is_read_again():
    def found(word):
        rule = RULE.replace("{sufferer}", word)
        files = {"p.md": "Ten scans and two readers.", "own.yaml": rule, "humanize.yaml": "rule-paths: [own.yaml]"}
        return Checked(files).found("house-style")

    assert [found("scans"), found("readers")] == [["scans"], ["readers"]]

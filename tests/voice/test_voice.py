import json
import os
import stat
from pathlib import Path

import pytest

from helpers.running import PLAIN, Checked, humanize, write
from helpers.writers import prose
from pandoc_humanize.settings.config import resolve
from pandoc_humanize.voice import habits

AGAINST = ("--against", "old")


@pytest.fixture(autouse=True)
def works(folder, monkeypatch):
    monkeypatch.setattr("pandoc_humanize.voice.parser.find_spec", lambda _: None)
    write({f"old/{seed}.txt": prose("plain", 1200, seed) for seed in range(3)})
    write({"same.txt": prose("plain", 1200, 9), "other.txt": prose("fussy", 1200)})


def voice(*arguments):
    done = humanize("voice", *arguments, "--format", "json")
    assert done.returncode == 0, done.err
    return json.loads(done.out)


def signals(audit):
    return {row["id"]: row for row in audit["signals"]}


def test_the_band_is_fired_weight_over_available_weight():
    write({"p.txt": PLAIN * 13})  # 221 words: three signals can be read, and two lengths alternate
    found = voice("audit", "p.txt")
    assert {name: row["fired"] for name, row in signals(found).items() if not row["unavailable"]} == {
        "burstiness": True,
        "connectives": False,
        "grade-sd": False,
    }
    assert (len(found["signals"]), found["smoothing"], found["band"]) == (11, round(2 / 5.5, 4), "moderate")
    assert signals(found)["mattr"]["unavailable"] == "needs 300 words"
    assert "nlp extra" in signals(found)["pos-kl"]["unavailable"]
    assert "second-language" in found["cannot_show"]


def test_with_a_baseline_a_signal_fires_only_toward_smoothness():
    write({"even.txt": prose("plain", 900, 5, (7, 7)), "wild.txt": prose("plain", 900, 5, (1, 40))})
    even, wild, same = (signals(voice("audit", f"{n}.txt", *AGAINST))["burstiness"] for n in ("even", "wild", "same"))
    assert (even["z"] < -2, wild["z"] > 2, abs(same["z"]) < 2) == (True, True, True)
    assert (even["fired"], wild["fired"], same["fired"]) == (True, False, False)


def test_grammar_signals(spacy_model):
    same, other = (signals(voice("audit", name, *AGAINST)) for name in ("same.txt", "other.txt"))
    assert (same["pos-kl"]["fired"], other["pos-kl"]["fired"]) == (False, True)
    assert same["dependency-sd"]["z"] is not None
    voice("profile", "old")
    assert signals(voice("audit", "other.txt", "--against", ".humanize/voice.json")) == other


def test_a_spacy_model_that_is_not_one(spacy_model, monkeypatch):
    monkeypatch.setenv("HUMANIZE_SPACY_MODEL", "old")
    assert "is not a spaCy model" in humanize("voice", "audit", "same.txt").err


def test_the_odd_chapter_and_the_three_priorities():
    chapters = [prose("plain", 700, seed, (7, 7) if seed == 3 else (3, 12)) for seed in range(5)]
    chapters[1] += "\nIt somehow works. It is truly odd, truly new, truly quick, truly cheap.\n" * 3
    write({"t.md": "".join(f"# Part <b>{n}</b> \\<script\\>\n\n{text}\n" for n, text in enumerate(chapters))})
    found = voice("audit", "t.md")
    assert [n for n, chapter in enumerate(found["chapters"]) if "burstiness" in chapter["outliers"]] == [3]
    truly = next(row for row in found["overused"] if row["word"] == "truly")
    assert (truly["count"], truly["cluster"]["count"], truly["cluster"]["chapter"][:6]) == (12, 12, "Part 1")
    assert len(found["priorities"]) == 3
    assert humanize("voice", "audit", "t.md").out.rpartition("What matters most")[2].count("\n3. ") == 1
    humanize("voice", "audit", "t.md", "--output", "v.html")
    page = Path("v.html").read_text()
    assert ("<svg" in page, "&lt;script&gt;" in page, "<script>" in page) == (True, True, False)


@pytest.mark.parametrize(("places", "grade"), [({0}, "spot"), ({0, 1, 2}, "pattern"), ({0, 3, 6, 9}, "systemic")])
def test_habit_grades(places, grade):
    write({"p.txt": "\n\n".join(PLAIN + "It somehow held." * (n in places) for n in range(10))})
    (habit,) = (row for row in voice("audit", "p.txt")["habits"] if row["id"] == "indefinite-gesture")
    assert (habit["grade"], habit["count"], len(habit["counter_moves"])) == (grade, len(places), 2)


def test_distance_tells_two_voices_apart():
    same, other = (voice("distance", name, *AGAINST) for name in ("same.txt", "other.txt"))
    assert 3 * same["delta"] < other["delta"]
    assert same["cosine_distance"] < other["cosine_distance"]
    assert same["spread"]["draft_chunk_delta"] < same["spread"]["highest"] < other["spread"]["draft_chunk_delta"]
    assert (same["baseline"]["chunks"] > 3, other["spread"]["held_out"]) == (True, "work")
    assert "old/1.txt" in humanize("voice", "distance", "same.txt", *AGAINST).out


def test_a_profile_gives_the_same_distance_and_is_private():
    assert "private" in humanize("voice", "profile", "old").out
    files = [part for seed in range(3) for part in ("--against", f"old/{seed}.txt")]
    deltas = {
        voice("distance", "other.txt", *a)["delta"] for a in (AGAINST, files, ("--against", ".humanize/voice.json"))
    }
    assert len(deltas) == 1
    saved = Path(".humanize/voice.json")
    assert json.loads(saved.read_text())["version"] == 1
    assert Path("old/0.txt").read_text()[:20].lower() not in saved.read_text()
    assert Path(".humanize/.gitignore").read_text() == "*\n"
    assert os.name == "nt" or stat.S_IMODE(saved.stat().st_mode) == 0o600


def test_phrases_are_allowed_and_protected():
    own = "It is a rich tapestry, all told. "
    write({f"w/{n}.txt": f"{own.replace('It', n)}{own.replace('It is', n + ' was')}{PLAIN * 2}" for n in "AB"})
    write({"humanize.local.yaml": "phrases: .humanize/phrases.yaml"})
    assert "no such phrase list" in humanize("check", "same.txt").err
    assert "rich tapestry" in [row["phrase"] for row in voice("phrases", "w")["phrases"]]
    assert Checked({"a.txt": own + "We delve."}).found("ai-vocabulary") == ["delve"]
    write({"b.txt": "It is a mixture, all told. We delve."})
    assert '"rich tapestry" is one of your own phrases' in humanize("compare", "a.txt", "b.txt").out
    assert "--force" in humanize("voice", "phrases", "w").err


@pytest.mark.parametrize(("command", "name"), [("profile", "voice.json"), ("phrases", "phrases.yaml")])
def test_private_files_stay_out_of_a_submission(command, name):
    voice(command, "old")
    write({"p.md": PLAIN})
    done = humanize("submit", "p.md", "--journal", "radiology", "--out", "dist", "--supplement", f".humanize/{name}")
    assert (done.returncode, "private" in done.err, Path("dist").exists()) == (2, True, False)


def test_a_secret_is_in_no_result():
    key = "ghp_" + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ"
    write({"s.txt": "".join(f"It somehow used {key} as token {n} today. " for n in range(60)) + prose("plain", 900)})
    voice("profile", "s.txt")
    shown = [voice("audit", "s.txt"), voice("phrases", "s.txt"), Path(".humanize/voice.json").read_text()]
    assert "fghijklmnop" not in json.dumps(shown)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("audit short.txt", "too short, with 17 words"),
        ("distance short.txt --against old", "too short"),
        ("distance same.txt --against short.txt", "the baseline is empty, or has only scraps"),
        ("distance same.txt --against empty", "the baseline is empty"),
        ("distance same.txt --against gone", "gone"),
        ("distance old/1.txt --against old", "is in its own baseline"),
        ("audit copy.md --against old", "is in its own baseline, as old/0.txt"),
        ("distance same.txt --against broken.json", "is not a voice profile"),
        ("distance same.txt --against later.json", "is version 2"),
        ("distance same.txt", "--against"),
        ("profile old --output same.txt", "is not a voice profile, so it is kept"),
        ("audit same.txt --against old --output old/1.txt", "is one of the files being read"),
    ],
)
def test_bad_input(arguments, message):
    Path("empty").mkdir()
    write({"short.txt": PLAIN, "copy.md": "# Copy\n\n" + Path("old/0.txt").read_text(), "broken.json": "[1]"})
    write({"later.json": '{"format": "humanize-voice-profile", "version": 2}'})
    done = humanize("voice", *arguments.split())
    assert (done.returncode, done.out) == (2, "")
    assert message in done.err


def test_a_short_text_gets_a_warning():
    write({"p.txt": PLAIN * 4})
    assert "unreliable" in voice("audit", "p.txt")["notices"][0]
    assert "unreliable" in voice("distance", "p.txt", *AGAINST)["notices"][0]


def test_another_language_gets_a_warning():
    write({"p.txt": "Die Aufnahmen wurden von zwei Ärzten gelesen, und das ist nicht mit der Dosis zu erklären. " * 20})
    assert "not seem to be in English" in voice("audit", "p.txt")["notices"][0]


def test_validate_scores_the_voice_measures():
    write({"same2.txt": prose("plain", 600, 8), "other2.txt": prose("fussy", 600, 8) + "\nIt somehow held."})
    write({"m.tsv": "path\tclass\nsame.txt\thuman\nsame2.txt\thuman\nother.txt\tmachine\nother2.txt\tmachine\n"})
    wanted = [part for name in ("smoothing", "habits", "distance") for part in ("--measure", name)]
    done = humanize("validate", "m.tsv", *wanted, *AGAINST, "--format", "json", "--jobs", "1")
    areas = {row["name"]: row["roc_area"] and row["roc_area"]["value"] for row in json.loads(done.out)["measures"]}
    assert (areas["delta"], areas["smoothing: connectives"], areas["habits: indefinite-gesture"]) == (1, 1, 0.75)
    assert areas["smoothing: pos-kl"] is None
    assert "needs --against" in humanize("validate", "m.tsv", "--measure", "distance").err


def test_every_habit_is_computed_or_asked_of_a_reviewer():
    config = resolve([])
    assert (len(habits.computed(config)), len(habits.left_to_review(config))) == (10, 3)
    assert all(f"review-{name}" in config.rules for name in habits.left_to_review(config))


@pytest.mark.parametrize(
    ("settings", "comment", "grades"),
    [
        ("", "", ["systemic"]),
        ("select: [filler]", "<!-- humanize-off -->", ["systemic"]),
        ("ignore: [indefinite-gesture]", "", []),
        ("rules: {indefinite-gesture: {min-rate: 500}}", "", ["spot"]),
        ("", "<!-- humanize-off indefinite-gesture -->", []),
    ],
)
def test_a_habit_is_a_rule_like_any_other(settings, comment, grades):
    write({"humanize.yaml": settings, "p.md": "\n\n".join([comment, *[PLAIN + "It somehow held."] * 10])})
    assert [row["grade"] for row in voice("audit", "p.md")["habits"] if row["id"] == "indefinite-gesture"] == grades

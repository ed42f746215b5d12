"""One suite, against SQLite and against the PostgreSQL server that HUMANIZE_TEST_POSTGRES names."""

import csv
import io
import json
import os
import socket
import subprocess
import sys
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from helpers.running import FORMULAIC, PLAIN, Checked, build, humanize, lacking, run, write
from pandoc_humanize.history import store
from pandoc_humanize.history.connection import connect
from pandoc_humanize.history.location import locate
from pandoc_humanize.settings.config import resolve


@pytest.fixture
def server(monkeypatch):
    url = os.environ.get("HUMANIZE_TEST_POSTGRES") or lacking("HUMANIZE_TEST_POSTGRES names no PostgreSQL server")
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        monkeypatch.setenv("HUMANIZE_HISTORY", f"{url.rpartition('/')[0]}/{name}")
        yield os.environ["HUMANIZE_HISTORY"]
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    if request.param == "postgres":
        request.getfixturevalue("server")
    write({"a.txt": PLAIN})


@contextmanager
def opened():
    with connect(locate(resolve([]).settings, Path(), None)) as connection:
        yield connection


def runs(*arguments):
    done = humanize("history", "--format", "json", *arguments)
    assert done.returncode == 0, done.err
    return json.loads(done.out)["runs"]


def test_nothing_is_recorded_unless_asked(database):
    humanize("check", "a.txt")
    write({"humanize.yaml": "history: true"})
    humanize("check", "a.txt", "--no-record")
    assert runs() == []
    assert not Path(".humanize").exists()
    humanize("check", "a.txt")
    build(PLAIN)
    assert [one["file"] for one in runs()] == ["a.txt", "(filter)"]


def test_a_run_holds_what_the_report_said(database, monkeypatch):
    run("git", "init", "-q")
    run("git", "-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "--allow-empty", "-qm", "t")
    report = Checked({"ch/b.txt": FORMULAIC}, "--record")
    monkeypatch.chdir("ch")
    (one,) = runs("b.txt")
    assert (one["file"], one["commit"]) == ("ch/b.txt", run("git", "rev-parse", "HEAD").out.strip())
    assert store.timestamp(1) < one["time"] <= store.timestamp()
    assert [one[key] for key in ("passed", "words", "density")] == [
        report[key] for key in ("passed", "words", "density")
    ]
    assert [one["score"], one["score_parts"]] == [report["metrics"][key] for key in ("score", "score_parts")]
    assert {"word": "delve", "tier": "high", "count": 1} in one["words_found"]
    assert one["passages"][-1]["text"] == "We delve into this intricate interplay, showcasing a multifaceted tapestry."


def test_eight_checks_at_once_lose_no_row(database):
    write({f"{number}.txt": FORMULAIC for number in range(8)})
    # Each waits, with everything loaded, until all are ready; so they also race to make the tables.
    script = (
        "import sys, psycopg, pandoc_humanize.cli.check, pandoc_humanize.history.recording\n"
        "from pandoc_humanize.entry import main\nprint(flush=True); sys.stdin.read(); main()"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    checks = [
        subprocess.Popen([sys.executable, "-c", script, "check", f"{n}.txt", "--record"], **pipes) for n in range(8)
    ]
    for check in checks:
        check.stdout.readline()
    for check in checks:
        check.stdin.close()
    for check in checks:
        with check:
            assert b"recorded 1 run" in check.stderr.read()
    recorded = runs()
    assert sorted(one["file"] for one in recorded) == [f"{number}.txt" for number in range(8)]
    assert len({json.dumps([one["words_found"], one["passages"]]) for one in recorded}) == 1


@pytest.mark.parametrize("name", ["""it's "x"); DROP TABLE humanize_runs;--%s?.txt""", "=1+1,<b>.txt", "@é.txt"])
def test_a_file_name_stays_text(database, name):
    write({name: PLAIN})
    humanize("check", "a.txt", name, "--record", "--jobs", "1")
    assert [one["file"] for one in runs(name)] == [name]
    (row,) = csv.DictReader(io.StringIO(humanize("history", name, "--format", "csv").out))
    assert row["file"] == (name if name[0] == "i" else f"'{name}")
    assert "<b>" not in humanize("history", "--format", "html").out


def test_the_trend(database):
    for text in (FORMULAIC, PLAIN):
        write({"a.txt": text})
        humanize("check", "a.txt", "--record")
    first, second = humanize("history", "a.txt").out.splitlines()[2:4]
    assert ("FAILED" in first, "passed" in second, f"(-{runs()[0]['score']})" in second) == (True, True, True)
    humanize("history", "--output", "trend.html")
    assert Path("trend.html").read_text().count("<circle") == 4
    assert humanize("history", "a.txt", "--output", "a.txt").returncode == 2
    assert "no such file" in humanize("history", "b.txt").err


def test_retention_deletes_only_this_project_s_old_runs(database):
    for project in ("ours", "theirs"):
        write({"a.txt": FORMULAIC, "humanize.yaml": f"history-project: {project}"})
        humanize("check", "a.txt", "--record")
    with opened() as connection:
        connection.run("UPDATE humanize_runs SET recorded_at = ?", [store.timestamp(10)])
    for days, expected in ((11, ["ours", "theirs", "ours"]), (9, ["theirs", "ours", "ours"])):
        write({"a.txt": PLAIN, "humanize.yaml": f"history-project: ours\nretention-days: {days}"})
        humanize("check", "a.txt", "--record")
        assert [one["project"] for one in runs("--all-projects")] == expected
    with opened() as connection:
        assert connection.run("SELECT count(DISTINCT run) FROM humanize_passages") == [(1,)]


def test_a_newer_schema_is_left_alone(database):
    humanize("check", "a.txt", "--record")
    with opened() as connection:
        connection.run("UPDATE humanize_schema SET version = 99")
    done = humanize("check", "a.txt", "--record")
    assert (done.returncode, "nothing was recorded" in done.err, "version 99" in done.err) == (0, True, True)
    assert humanize("history").returncode == 2


def test_a_later_migration_keeps_the_rows(database, monkeypatch):
    humanize("check", "a.txt", "--record")
    before = runs()
    monkeypatch.setattr(store, "_MIGRATIONS", (*store._MIGRATIONS, ("ALTER TABLE humanize_runs ADD more TEXT",)))
    monkeypatch.setattr(store, "VERSION", store.VERSION + 1)
    assert runs() == before
    with opened() as connection:
        assert connection.run("SELECT version, more FROM humanize_schema, humanize_runs") == [(store.VERSION, None)]


def test_a_server_shows_one_project_at_a_time(server):
    write({"one/a.txt": PLAIN, "one/humanize.yaml": "", "two/a.txt": PLAIN, "two/humanize.yaml": ""})
    humanize("check", "one", "two", "--record", "--jobs", "1")
    assert [(one["project"], one["file"]) for one in runs("two/a.txt")] == [("two", "a.txt")]


def test_a_wrong_password_is_not_printed(server, monkeypatch):
    monkeypatch.setenv("HUMANIZE_HISTORY", f"postgresql://postgres:hunter2@{server.partition('@')[2]}")
    write({"a.txt": PLAIN})
    done = humanize("check", "a.txt", "--record")
    assert (done.returncode, "authentication failed" in done.err, "hunter2" in done.err) == (0, True, False)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://lab:hunter2@{}/runs",
        "postgresql://{}/runs?password=hunter2",
        "postgresql://lab:p@hunter2@{}/runs",
        "postgresql://lab:hunter2/x@{}/runs",
        "postgresql://lab:hunter2%zz@{}/runs",
        "mysql://lab:hunter2@{}/runs",
        "lab:hunter2@{}/runs",
        "host={} password=hunter2",
    ],
)
def test_with_the_database_down_the_verdict_stands(url, monkeypatch):
    write({"a.txt": PLAIN, "b.txt": FORMULAIC})
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = url.format(f"127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("HUMANIZE_HISTORY", url)
        outcomes = [humanize("check", name, "--record") for name in ("a.txt", "b.txt")]
        assert [(done.returncode, "nothing was recorded" in done.err) for done in outcomes] == [(0, True), (1, True)]
        outcomes.append(humanize("history"))
        assert outcomes[-1].returncode == 2
        monkeypatch.delenv("HUMANIZE_HISTORY")
        write({"humanize.yaml": f"history: '{url}'"})
        outcomes += [humanize("check", "a.txt"), build(PLAIN)]
    assert not any("hunter2" in done.out + done.err for done in outcomes)


def test_a_file_that_is_no_database_is_kept():
    write({"a.txt": PLAIN, "humanize.yaml": "history: a.txt"})
    done = humanize("check", "a.txt")
    assert (done.returncode, "nothing was recorded" in done.err, Path("a.txt").read_text()) == (0, True, PLAIN)


def test_the_default_file_keeps_itself_out_of_git():
    write({"a.txt": PLAIN})
    run("git", "init", "-q")
    humanize("check", "a.txt", "--record")
    assert Path(".humanize/history.sqlite").exists()
    assert run("git", "status", "--porcelain").out == "?? a.txt\n"


@pytest.mark.parametrize("setting", ["history: x.db", "history: true", "retention-days: 0", "history-project: theirs"])
def test_a_document_cannot_choose_a_database(setting):
    write({"a.md": f"---\nhumanize:\n  {setting}\n---\n\n{PLAIN}"})
    done = humanize("check", "a.md", "--record")
    assert (done.returncode, "only humanize.yaml" in done.err) == (2, True)

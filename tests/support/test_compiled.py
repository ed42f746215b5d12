from pathlib import Path

import pytest

from pandoc_humanize.support import compiled as module


@pytest.fixture
def load(folder, monkeypatch):
    monkeypatch.setattr(module, "FOLDER", folder / "kept")
    builds = []

    def build():
        builds.append(sorted(path.read_text() for path in folder.glob("*.yaml")))
        return builds[-1]

    return lambda: (module.compiled("rules", folder.glob("*.yaml"), build), len(builds))


def test_it_is_built_again_only_when_a_source_changes(load):
    Path("a.yaml").write_text("a")
    assert [load(), load()] == [(["a"], 1), (["a"], 1)]
    Path("a.yaml").write_text("aa")
    assert load() == (["aa"], 2)
    Path("b.yaml").write_text("b")
    assert load() == (["aa", "b"], 3)
    Path("a.yaml").unlink()
    assert load() == (["b"], 4)


@pytest.mark.parametrize("length", [0, 5, -5])
def test_a_file_that_was_cut_short_is_replaced(load, length):
    load()
    (kept,) = Path("kept").iterdir()
    kept.write_bytes(kept.read_bytes()[:length])
    assert [load(), load()] == [([], 2), ([], 2)]


def test_with_nowhere_to_keep_it_it_is_built_each_time(load):
    Path("kept").touch()
    assert [load(), load()] == [([], 1), ([], 2)]

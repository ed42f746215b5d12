import os
import sysconfig
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings

from helpers.running import lacking, need

os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
for name in ("HUMANIZE_CONFIG", "HUMANIZE_REPORT", "HUMANIZE_HISTORY", "HUMANIZE_API_KEY", "FORCE_COLOR", "NO_COLOR"):
    os.environ.pop(name, None)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=40, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def spacy_model(monkeypatch):
    if not (find_spec("spacy") and (os.environ.get("HUMANIZE_SPACY_MODEL") or find_spec("en_core_web_sm"))):
        lacking("the nlp extra or its English model is not installed")
    monkeypatch.setattr("pandoc_humanize.voice.parser.find_spec", find_spec)


@pytest.fixture
def libreoffice():
    need("soffice")


@pytest.fixture(autouse=True)
def _libreoffice_on_request(request, monkeypatch):
    """It takes a second to start, so `submit` finds it only in the tests that ask for it."""
    if "libreoffice" not in request.fixturenames:
        monkeypatch.setattr("pandoc_humanize.submission.verify.rendering.libreoffice", lambda: None)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test runs in an empty folder."""
    work = tmp_path / "work"
    work.mkdir()
    monkeypatch.chdir(work)
    return work

"""The HTML report, in a real browser."""

from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from helpers.running import PLAIN, build, humanize, need, write

PAPER = f"# Intro \\<script\\>window.hit=1\\</script\\>\n\nWe delve. \\<img src=x\\> {PLAIN * 9}\n\n# Results\n\nIt is crucial in order to see. Regenerate response"


@pytest.fixture
def page():
    write({"p.md": PAPER})
    assert humanize("check", "p.md", "--ignore", "sentence-*", "--output", "r.html").returncode == 1
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=need("chromium"))
        page, noise, requests = browser.new_page(), [], []
        page.on("console", noise.append)
        page.on("pageerror", noise.append)
        page.on("request", lambda request: requests.append(request.url))
        page.goto(Path("r.html").resolve().as_uri())
        yield page
        assert (noise, requests) == ([], [page.url])
        browser.close()


def shown(page):
    return page.locator("mark:not(.off)").all_inner_texts()


def test_filters_and_keys(page):
    assert page.locator("h1").inner_text() == "Failed: p.md"
    assert shown(page) == ["delve", "crucial", "in order to", "Regenerate response"]
    for name, option, expected in (("level", "note", ["in order to"]), ("rule", "ai-vocabulary", ["delve", "crucial"])):
        page.select_option(f"#{name}", option)
        assert (shown(page), page.locator(".card:visible").count()) == (expected, len(expected))
        page.keyboard.press("Escape")
    page.select_option("#section", label="Results")
    page.select_option("#level", "error warning")
    visited = []
    for key in "jjjk":
        page.keyboard.press(key)
        visited.append(page.locator("mark.current").inner_text())
    assert visited == ["crucial", "Regenerate response", "crucial", "Regenerate response"]


def test_text_stays_text_and_fits_a_phone(page):
    assert (page.evaluate("window.hit"), page.locator("img").count()) == (None, 0)
    assert "<script>window.hit=1</script>" in page.locator("main").inner_text()
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_filter_writes_it_too():
    for _ in range(2):
        assert build("## Image Review\n\nWe delve, see §2.", "-M", "humanize-report=r.html").returncode == 0
    assert ">delve</mark>" in Path("r.html").read_text("utf-8")

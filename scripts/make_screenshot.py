"""Make docs/report.png: the HTML report of the example's draft. Needs chromium on PATH."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        for name in ("draft.md", "references.bib"):
            shutil.copy(ROOT / "examples" / "markdown" / name, folder)
        subprocess.run(["humanize", "check", "draft.md", "--output", "report.html"], cwd=folder, check=False)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1080, "height": 800})
        page.goto((Path(folder) / "report.html").as_uri())
        page.select_option("#section", label="Introduction")
        page.screenshot(path=ROOT / "docs" / "report.png", full_page=True)


if __name__ == "__main__":
    main()

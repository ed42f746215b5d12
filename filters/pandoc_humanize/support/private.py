"""The folder in a project that holds what must stay out of its repository."""

from pathlib import Path

PRIVATE_FOLDER = ".humanize"


def make_room(path: Path) -> None:
    """Make the folder for a file. The private folder keeps itself out of git."""
    path.parent.mkdir(parents=True, exist_ok=True)
    private = next((parent for parent in path.absolute().parents if parent.name == PRIVATE_FOLDER), None)
    if private and not (private / ".gitignore").exists():
        (private / ".gitignore").write_text("*\n")

"""The copy of a Word file that prints the same, and holds nothing else."""

from typing import NamedTuple

from pandoc_humanize.formats.word.allowed import field_codes, objects, unused
from pandoc_humanize.formats.word.allowed.parts import Copier
from pandoc_humanize.formats.word.cleaning import keep_printed
from pandoc_humanize.formats.word.comments import remove_comments
from pandoc_humanize.formats.word.elements import drop, every, w
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.removal import keep_valid
from pandoc_humanize.formats.word.repair import repair


class CleanCopy(NamedTuple):
    data: bytes
    problems: list[str]  # what is printed but could not be cleaned, and so is missing from the copy
    flattened: list[str]  # the program of each object that is now only its picture


def clean_copy(data: bytes, name: str) -> CleanCopy:
    """Changes are accepted. Cleaning a clean copy changes nothing."""
    package = Package(data, name)
    repair(package)
    remove_comments(package)
    unused.remove_unseen_text(package)
    package = Package(package.saved(), name)  # without the comments and headers, which must keep no style in use
    keep_printed(package)
    roots = package.word_parts()
    flattened = []
    for part, root in roots.items():
        field_codes.keep_allowed_fields(root)
        flattened += objects.flatten_objects(package, part)
    field_codes.keep_cited_bookmarks(list(roots.values()))
    unused.remove_unused_definitions(package)
    copier = Copier(package)
    copier.copy_all()
    for root in copier.new.word_parts().values():
        drop(*(run for run in every(root, "r") if all(child.tag == w("rPr") for child in run)))
        keep_valid(root)
    return CleanCopy(copier.new.saved(), list(dict.fromkeys(copier.problems)), flattened)

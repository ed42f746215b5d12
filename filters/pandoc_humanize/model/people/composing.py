"""Set a byline from authors who are stated field by field."""

from collections.abc import Sequence

from pandoc_humanize.model.people.byline import Author
from pandoc_humanize.model.people.printed import Line, Look, Run, from_carets, joined, note_mark


def composed(authors: Sequence[Author], affiliations: Sequence[str], said_elsewhere: str = "") -> list[Line]:
    """An email address that is in `said_elsewhere` is not repeated."""
    places = list(dict.fromkeys(place for author in authors for place in author.affiliations))
    are_tied = [bool(author.affiliations) for author in authors]
    if not (authors and all(are_tied)):
        places = list(dict.fromkeys([*places, *affiliations]))
    is_numbered = any(are_tied) and not (len(places) == 1 and all(are_tied))
    names = [_name(author, places if is_numbered else [], said_elsewhere) for author in authors]
    lines = [joined(names, ", ")] if names else []
    for number, place in enumerate(places, 1):
        mark = [Run(str(number), Look.RAISED), Run(" ")] if is_numbered else []
        lines.append([*mark, *from_carets(place)])
    others = [author for author in authors if not author.is_corresponding and author.email not in said_elsewhere]
    emails = [f"{author.name}, {author.email}" for author in others]
    orcids = [f"{author.name}, {author.orcid}" for author in authors if author.orcid]
    listed = {"Email": emails, "ORCID": orcids}
    return lines + [[Run(f"{label}: {'; '.join(items)}")] for label, items in listed.items() if items]


def _name(author: Author, numbered_places: list[str], said_elsewhere: str) -> Line:
    line = [Run(", ".join([author.name, *author.degrees]))]
    if numbers := [number for number, place in enumerate(numbered_places, 1) if place in author.affiliations]:
        line.append(Run(",".join(map(str, numbers)), Look.RAISED))
    if author.is_corresponding and (author.email or author.name) not in said_elsewhere:
        line += note_mark([Run(f"Corresponding author: {', '.join(filter(None, (author.name, author.email)))}")])
    elif author.is_corresponding and author.name not in said_elsewhere:
        line += note_mark([Run("Corresponding author")])
    return line + [run for note in author.notes for run in note_mark([Run(note)])]

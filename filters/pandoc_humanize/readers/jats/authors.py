"""Contributors, affiliations and keywords in JATS."""

from pandoc_humanize.model.people.byline import Byline
from pandoc_humanize.readers.jats.tree import Element, Text

_NOT_ADDRESS = ("label", "institution-id", "email", "xref", "fn", "#comment")


def write_down(meta: Element, byline: Byline) -> None:
    """`meta` is <article-meta>."""
    editors = set()
    for group in meta.find("contrib-group"):
        people = [
            person for person in group.find("contrib") if person.attributes.get("contrib-type", "author") == "author"
        ]
        if not people or "editor" in group.attributes.get("content-type", ""):
            editors |= {key for link in group.find("xref") for key in link.attributes.get("rid", "").split()}
            continue
        first = len(byline.authors)
        for person in people:
            _author(person, byline)
        for place in group.find("aff", outside=("contrib",)):
            byline.add_affiliation(_address(place), place.attributes.get("id", ""))
            if "id" not in place.attributes:
                for author in byline.authors[first:]:
                    if not author.marks and not author.affiliations:
                        byline.add_affiliation(_address(place), authors=[author])
    editors -= {mark for author in byline.authors for mark in author.marks}
    for place in meta.find("aff", outside=("contrib-group",)):
        if place.attributes.get("id") not in editors:
            byline.add_affiliation(_address(place), place.attributes.get("id", ""))
    for note in meta.find("corresp"):
        byline.add_note(note.spaced_words, key=note.attributes.get("id", ""))
    for group in meta.find("kwd-group"):
        if not group.attributes.get("kwd-group-type", "").lower().startswith(("abbrev", "research-organism")):
            for keyword in group.find("kwd"):
                byline.add_keywords(f"{' '.join(keyword.words.split())};")


def _author(person: Element, byline: Byline) -> None:
    name = next(person.find("name", "string-name", "collab"), None)
    if name is None:
        return
    parts = [part.words for tag in ("given-names", "surname", "suffix") for part in name.find(tag)]
    author = byline.add_author(" ".join(parts) if parts and name.name != "collab" else _address(name))
    links = list(person.find("xref", outside=("contrib-group",)))
    author.marks = [key for link in links for key in link.attributes.get("rid", "").split()]
    author.email = next((email.words.strip() for email in person.find("email", outside=("contrib-group",))), "")
    is_linked = any(link.attributes.get("ref-type") == "corresp" for link in links)
    author.is_corresponding = is_linked or person.attributes.get("corresp") == "yes"
    for place in person.find("aff", outside=("contrib-group",)):
        byline.add_affiliation(_address(place), place.attributes.get("id", ""), [author])


def _address(element: Element) -> str:
    """Some publishers put no punctuation between the parts."""
    text, after_element = "", False
    for child in element.children:
        if isinstance(child, Text):
            text += child.text.replace("\n", " ")
            after_element = after_element and child.text.isspace()
        elif child.name not in (*_NOT_ADDRESS, "contrib-group") and (child.name != "sup" or text.strip()):
            text += ("\n" if after_element else "") + _address(child)
            after_element = True
    return text

"""The macros in which the usual document classes keep their front matter.

They are known by name and not by their rows, since authors and classes define them anew.
"""

AUTHORS = frozenset("author Author authors authorinfo twoauthors icmlauthor name".split())
PLACES = frozenset(
    "affil affiliation Affiliation affiliations noaffiliation address addresses institute altaffiltext "
    "icmlaffiliation".split()
)
EMAILS = frozenset("email ead emailAdd".split())
CORRESPONDENCE = frozenset(
    "corr corres coresp corresp corraddress corrauthor correspondingauthor correspondance "
    "icmlcorrespondingauthor".split()
)
NOTES_ON_AN_AUTHOR = frozenset(
    "authornote authornotemark altaffiliation additionalaffiliation equalcont orcid cormark fnmark".split()
)
KEYED_NOTES = frozenset("cortext fntext tnotetext thankstext note".split())
MARKED_NOTES = frozenset("contrib presentadd deceased".split())  # the option is a mark that is also typed after names
NOTES = MARKED_NOTES | frozenset(
    "thanks titlenote footnotetext blfootnote firstnote secondnote presentaddress curraddr collaboration".split()
)
TITLES = frozenset("title Title icmltitle subtitle".split())
KEYWORDS = frozenset("keywords keyword Keywords icmlkeywords".split())

ALL = AUTHORS | PLACES | EMAILS | CORRESPONDENCE | NOTES_ON_AN_AUTHOR | KEYED_NOTES | NOTES | TITLES | KEYWORDS

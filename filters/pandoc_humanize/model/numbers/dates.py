"""How a year and a month are written, as parts of regular expressions."""

from pandoc_humanize.support.regex_parts import any_word

YEAR = r"(?:19|20)\d\d"
# Of a cited work, which may be older, and may have a letter that tells it from another of that year: 1895, 2020b.
CITED_YEAR = r"(?:18|19|20)\d\d[a-z]?"
MONTH = any_word("January February March April May June July August September October November December")

"""The words with which a response letter shows whose turn it is."""

from pandoc_humanize.model.words.text import PLACEHOLDERS
from pandoc_humanize.support import lazy

_NUMBER = r" ?(?:#|no\.)? ?\d+(?:[.-]\d+)*[a-z]?"
_NUMBERS = rf"{_NUMBER}(?:(?:,|,? and| &| to| ?–){_NUMBER})*"
_PERSON = rf"(?:reviewer|referee|(?:associate |academic |handling )?editor)(?:'s|s'?)?(?:{_NUMBER}| [A-D]\b)?"
_POINT = r"(?:(?:major|minor|general|specific) )?(?:comment|question|point|concern|query|remark|issue)"
_LABEL_END = r"(?: ?\([^()]{1,40}\))?(?: ?[:)\]]|\.(?= |$)| [–—-] |—| *$) *"

COMMENT_LABEL = lazy.regex(
    rf"(?i)\[?(?:\d+[.)] )?(?:(?:{_PERSON}[,:]? )?{_POINT}(?:s?{_NUMBERS})?"  # "Reviewer 1, comment 2"
    rf"|(?:R\d[.,-]? ?)?(?:RC|C|Q){_NUMBER}|RC|Q|R\d+\.\d+){_LABEL_END}"  # "R1.C2", "Q3", "R1.2"
    rf"|{_PERSON}(?::|(?<=\d)\.) +(?=\S+ \S+ \S)"
    rf"|(?:comment {_NUMBER}|R\d+\.\d+) (?=(?-i:[A-Z]))"
)
REPLY_LABEL = lazy.regex(
    r"(?i)[\[→>=– -]*(?:(?:author(?:'s|s'?)? |our )?(?:responses?|reply|answer)"
    rf"(?: to (?:{_PERSON},? )?(?:{_POINT}s?|[RCQ](?=\d))| to(?= \d)| to (?:the )?{_PERSON}(?=: \S))?(?:{_NUMBERS})?"
    rf"|authors?(?=:)|(?:A[RC]?|R)(?=:)|A[RC]?{_NUMBER}"
    r"|(?:changes?|revisions?|actions?)(?: made| taken)?(?: (?:in|to) (?:the )?(?:text|manuscript))?(?=:))"
    rf"{_LABEL_END}"
)
# A label that follows other words in its paragraph.
INNER_LABEL = lazy.regex(
    r"(?:(?<=[.?!\")] )|(?<=\n))"
    rf"(?:(?:Authors?['’]?s?['’]? |Our )?(?i:response|reply|answer)(?:{_NUMBER})?|Comment{_NUMBER}):"
)
# "Reviewer #2 (Comments for the Author):", but not "Reviewer 2 asked for this."
REVIEWER_TITLE = lazy.regex(
    r"(?i)(?:(?:comments?|reports?|responses?|reply|replies) (?:from|of|by|to) )?(?:the )?"
    rf"{_PERSON}(?: comments?| reports?)?:?(?: ?\([^()]*\))?[:.]? *$"
)
LETTER_FRAME = lazy.regex(
    r"(?i)(?:yours )?(?:sincerely|faithfully)|(?:with )?(?:best|kind) (?:regards|wishes)"
    r"|(?:authors?'?s? |point-by-point )?(?:responses?|reply|replies) to (?:the )?(?:reviewers|referees)\b.{0,20}$"
)
# The names that templates and authors give to a macro, an environment, a class or a Word style.
_WHOSE = r"(?:rev(?:iew(?:er)?)?|ref(?:eree)?|editor|r)s?[ _-]?"
COMMENT_STYLE = lazy.regex(
    rf"(?i)(?:{_WHOSE}|general|short|major|minor)?(?:comment|point|question|concern|critique)s?(?:box)?"
    rf"|{_WHOSE}(?:quote|text)|RC"
)
REPLY_STYLE = lazy.regex(r"(?i)(?:(?:authors?|our|my|rev|short)[ _-]?)?(?:response|reply|answer|solution)(?:box)?|AR")
AUTHORS_VOICE = lazy.regex(
    r"(?i)\W*(?:we (?!would suggest|suggest|recommend|ask|encourage|wonder)|thank|our |as (?:suggested|requested)"
    r"|(?:done|agreed|corrected|fixed)\b|the (?:reviewer|referee)s? (?:is|are|makes?|raises?|ha(?:s|ve))\b"
    r"|(?:the authors?|I) (?:would like to )?(?:thank|apologi[sz]e|agrees? with the (?:reviewer|referee)"
    r"|have now|have (?:added|revised|corrected|rewritten) the\b))"
)
REVIEWERS_VOICE = lazy.regex(r"(?i)\bthe authors?\b|\bplease (?!see|note|find|refer|keep|contact|let|do not)|\bI\b|\?")
# Reviewers quote the authors' "we", so only words outside quotation marks count.
OF_AUTHORS = lazy.regex(r'(?i)^(?:[^"]|"[^"]*")*?\b(?:we (?:have|now|had|did|\w+ed)|our|the (?:reviewer|referee))\b')
ITEM_NUMBER = lazy.regex(r"(?:\(?(?:\d{1,2}(?:\.\d{1,2})*|[ivx]{1,4})[.)]|\d{1,2}\.\d{1,2}|#\d{1,2}[.:]?) +")
# Words that hand over to quoted text.
LEAD_IN = lazy.regex(
    rf"(?i)(?::|\b(?:reads?|states?|says?|as follows\.?|as|to|with|by|added),?)[^\w{PLACEHOLDERS}]*$(?<![?!])"
)
# A lead-in has one of these, and a title that ends in a colon does not.
HANDS_OVER = lazy.regex(r"(?i)\b(?:we|now|new|reads?|follow\w+|below|text|was|were|been|is|(?<!-)\w+ed|lines?|page)\b")
ABOUT_COMMENTS = lazy.regex(r"(?i)\b(?:comments|concerns|points|questions|suggestions)\b[^.]{0,60}$")
# A request, a question or a complaint, as against praise or a summary.
ASKS = lazy.regex(
    r"(?i)\?|\b(?:please|should|must|ought|needs?|needed|suggest|recommend(?! (?:accept|publi))|consider|encourage"
    r"|(?:would|could|might) (?:\w+ )?(?:be|help|benefit|like|prefer)|requires?|wonder|why|unclear|confusing"
    r"|ambiguous|inaccurate|inappropriate|instead of|more appropriate|without being|not clear|(?:do|does|is)n't"
    r"|misleading|missing|lacks?|lacking|typos?|wrong|incorrect|awkward|difficult|hard to|too \w+|weakness"
    r"|(?<!no )(?<!no further )(?<!no major )concern(?:s|ed|ing)?|worr(?:y|ies|ied)|(?:is|are|was|were|does|do) not)\b"
    r"|(?:^|[.:)] )(?:add|give|report|explain|clarify|describe|define|discuss|provide|state|show|cite|remove|delete"
    r"|replace|correct|change|include|specify|justify|shorten|use|check|fix|move|compare|expand|revise)\b"
)

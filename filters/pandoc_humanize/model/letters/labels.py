"""The words with which a response letter shows whose turn it is."""

from pandoc_humanize.model.words.text import PLACEHOLDERS
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word, not_after, optional

_NUMBER = r" ?(?:#|no\.)? ?\d+(?:[.-]\d+)*[a-z]?"
_NUMBERS = rf"{_NUMBER}(?:(?:,|,? and| &| to| ?–){_NUMBER})*"
_PERSON = rf"(?:reviewer|referee|(?:associate |academic |handling )?editor)(?:'s|s'?)?(?:{_NUMBER}| [A-D]\b)?"
_POINT = r"(?:(?:major|minor|general|specific) )?(?:comment|question|point|concern|query|remark|issue)"
_LABEL_END = r"(?: ?\([^()]{1,40}\))?(?: ?[:)\]]|\.(?= |$)| [–—-] |—| *$) *"

_POINT_IN_WORDS = rf"(?:{_PERSON}[,:]? )?{_POINT}(?:s?{_NUMBERS})?"  # "Reviewer 1, comment 2"
_POINT_IN_LETTERS = rf"(?:R\d[.,-]? ?)?(?:RC|C|Q){_NUMBER}|RC|Q|R\d+\.\d+"  # "R1.C2", "Q3", "R1.2"
_PERSON_SPEAKS = rf"{_PERSON}(?::|(?<=\d)\.) +(?=\S+ \S+ \S)"
_POINT_WITHOUT_A_STOP = rf"(?:comment {_NUMBER}|R\d+\.\d+) (?=(?-i:[A-Z]))"
COMMENT_LABEL = lazy.regex(
    rf"(?i)\[?(?:\d+[.)] )?{any_of(_POINT_IN_WORDS, _POINT_IN_LETTERS)}{_LABEL_END}"
    f"|{_PERSON_SPEAKS}|{_POINT_WITHOUT_A_STOP}"
)
_TO_WHAT = any_of(
    rf" to (?:{_PERSON},? )?(?:{_POINT}s?|[RCQ](?=\d))",
    r" to(?= \d)",
    rf" to (?:the )?{_PERSON}(?=: \S)",
)
_REPLY_IN_WORDS = rf"(?:author(?:'s|s'?)? |our )?(?:responses?|reply|answer){_TO_WHAT}?{optional(_NUMBERS)}"
_REPLY_IN_SHORT = f"authors?(?=:)|(?:A[RC]?|R)(?=:)|A[RC]?{_NUMBER}"  # "Authors:", "AR:", "A2"
_CHANGES_MADE = "(?:changes?|revisions?|actions?)(?: made| taken)?(?: (?:in|to) (?:the )?(?:text|manuscript))?(?=:)"
REPLY_LABEL = lazy.regex(rf"(?i)[\[→>=– -]*{any_of(_REPLY_IN_WORDS, _REPLY_IN_SHORT, _CHANGES_MADE)}{_LABEL_END}")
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
_SIGN_OFF = "(?:yours )?(?:sincerely|faithfully)|(?:with )?(?:best|kind) (?:regards|wishes)"
_TITLE_OF_THE_REPLIES = (
    r"(?:authors?'?s? |point-by-point )?(?:responses?|reply|replies) to (?:the )?(?:reviewers|referees)\b.{0,20}$"
)
LETTER_FRAME = lazy.regex(f"(?i){any_of(_SIGN_OFF, _TITLE_OF_THE_REPLIES)}")
# The names that templates and authors give to a macro, an environment, a class or a Word style.
_WHOSE = r"(?:rev(?:iew(?:er)?)?|ref(?:eree)?|editor|r)s?[ _-]?"
COMMENT_STYLE = lazy.regex(
    rf"(?i)(?:{_WHOSE}|general|short|major|minor)?(?:comment|point|question|concern|critique)s?(?:box)?"
    rf"|{_WHOSE}(?:quote|text)|RC"
)
REPLY_STYLE = lazy.regex(r"(?i)(?:(?:authors?|our|my|rev|short)[ _-]?)?(?:response|reply|answer|solution)(?:box)?|AR")
_AUTHORS_OPENING = any_of(
    "we (?!would suggest|suggest|recommend|ask|encourage|wonder)",  # editors say these
    "thank",
    "our ",
    "as (?:suggested|requested)",
    r"(?:done|agreed|corrected|fixed)\b",
    r"the (?:reviewer|referee)s? (?:is|are|makes?|raises?|has|have)\b",
)
_WHAT_AUTHORS_DO = any_of(
    "thank",
    "apologi[sz]e",
    "agrees? with the (?:reviewer|referee)",
    "have now",
    r"have (?:added|revised|corrected|rewritten) the\b",
)
AUTHORS_VOICE = lazy.regex(rf"(?i)\W*(?:{_AUTHORS_OPENING}|(?:the authors?|I) (?:would like to )?{_WHAT_AUTHORS_DO})")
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
_REQUEST = any_of(
    any_word("please should must ought needs? needed suggest consider encourage requires? wonder why"),
    "recommend(?! (?:accept|publi))",
    r"(?:would|could|might) (?:\w+ )?(?:be|help|benefit|like|prefer)",
    "instead of|more appropriate",
)
_FAULT = any_word(
    "unclear confusing ambiguous inaccurate inappropriate misleading missing lacks? lacking typos? wrong incorrect "
    "awkward difficult weakness"
)
_SHORTFALL = r"without being|not clear|hard to|too \w+|(?:do|does|is)n't|(?:is|are|was|were|does|do) not"
_WORRY = f"{not_after('no', 'no further', 'no major')}concern(?:s|ed|ing)?|worry|worries|worried"
_ORDER = any_word(
    "add give report explain clarify describe define discuss provide state show cite remove delete replace correct "
    "change include specify justify shorten use check fix move compare expand revise"
)
# A request, a question or a complaint, as against praise or a summary.
ASKS = lazy.regex(rf"(?i)\?|\b{any_of(_REQUEST, _FAULT, _SHORTFALL, _WORRY)}\b|(?:^|[.:)] ){_ORDER}\b")

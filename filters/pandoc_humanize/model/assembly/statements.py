"""Find statements about the use of AI in writing the manuscript. When unsure, text is not one."""

import re
from functools import cache, lru_cache
from itertools import takewhile

from pandoc_humanize.model.blocks import Block, Section, Span
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Statement
from pandoc_humanize.model.structure.titles import title_key
from pandoc_humanize.model.words.text import CITATION, cover
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word, optional
from pandoc_humanize.support.resources import word_lists

_LONGEST_STATEMENT = 400  # words; a longer section is about its subject
_DISPLAYED = (BlockKind.CAPTION, BlockKind.TABLE_CELL, BlockKind.CODE)
_LABEL = lazy.regex(r"([^.:\n]{5,160})[.:\n] *")
_NOTHING_TO_DECLARE = lazy.regex(
    r"(?:none|not applicable|n/a|nothing to (?:declare|disclose)|not used)\b\W*\w*\W*$", re.I
)
_LINKING_WORDS = "(?:specifically|in particular|in addition|additionally|however|also|later|then),? "
_BEFORE_A_VERB = "(?:also|only|then|later|did not|was|were|not) "
_STEM_OF_A_WRITING_TASK = any_word(
    "draft edit help suggest generat translat correct proofread rephras reword shorten creat format summari[sz]"
)
_WHAT_A_TOOL_DOES = rf"(?:drew|draw|wrote|write|used|made|make|had no role|{_STEM_OF_A_WRITING_TASK}\w*)"
_SPEAKS_OF_THE_TOOL = any_of(
    # A bare pronoun may be about the study, so it needs a verb that suits a writing tool.
    f"(?:it|they) (?:{_BEFORE_A_VERB})*{_WHAT_A_TOOL_DOES}",
    "(?:its|their) (?:output|suggestion|edit|draft|use|role)s?",
    "this (?:was (?:limited|restricted|confined)|use|help|assistance)",
    "(?:the|this|these|that|both|neither)(?: same)? (?:tool|service|assistant|chatbot|prompt|suggestion)s?",
    r"(?:we|i|the authors?) (?:\w+ )?(?:used|asked|prompted|gave) (?:it|them)",
)
_POINTS_BACK = lazy.regex(rf"\W*{optional(_LINKING_WORDS)}{_SPEAKS_OF_THE_TOOL}\b", re.IGNORECASE)
_OWN_VOICE = lazy.regex(r"\b(?:we|i|the authors?|(?:was|were)(?: not)? used|no)\b", re.IGNORECASE)


@cache
def _pattern(name: str) -> re.Pattern[str]:
    source = any_of(*word_lists("statements")[name])
    return lazy.regex(rf"(?<!\w){source}(?!\w)", re.IGNORECASE)


def _has(name: str, text: str) -> bool:
    return bool(_pattern(name).search(text))


@lru_cache(maxsize=2048)  # a paper is read again after each fix
def _may_name_tool(text: str) -> bool:
    return any(hint in text for hint in word_lists("statements")["hints"]) and _has("tool", text)


def _title_may_name_tool(title: str) -> bool:
    return _may_name_tool(f"{title} {title.title()}")


def find_statements(sections: list[Section]) -> list[Statement]:
    statements = []
    taken: set[Section] = set()
    for section in sections:
        if section.parent in taken:
            taken.add(section)
            continue
        if whole := _section_statement(section, sections):
            statements.append(whole)
            taken.add(section)
            continue
        for block in section.blocks:
            if block.is_prose and _may_name_tool(block.text):
                is_taken = statements and any(span.block is block for span in statements[-1].spans)
                statements += [] if is_taken else map(_with_its_list, _block_statements(block))
    return statements


def _with_its_list(statement: Statement) -> Statement:
    """A statement that ends its paragraph without a full stop goes on in the list after it."""
    block, _, end = statement.spans[-1]
    if block.text[end:].strip() or block.text.rstrip().endswith(".") or block.kind == BlockKind.LIST_ITEM:
        return statement
    later = block.section.blocks[block.section.blocks.index(block) + 1 :]
    items = [Span(item, 0, len(item.text)) for item in takewhile(lambda b: b.kind == BlockKind.LIST_ITEM, later)]
    # "No tool was used, but for:" is no denial.
    return Statement([*statement.spans, *items], denies_use=False) if items else statement


def _goes_on(sentence: str) -> bool:
    """Whether a sentence would lose its sense if the statement before it left."""
    return _is_statement(sentence) or _has("continuation", sentence) or bool(_POINTS_BACK.match(sentence))


def _is_statement(sentence: str) -> bool:
    if len(sentence) > 1200 or not (_has("tool", sentence) and _has("used", sentence)) or _has("subject", sentence):
        return False
    if not _has("voice", sentence) or (_has("method", sentence) and not _has("denial", sentence)):
        return False
    if _has("work", sentence):
        return True
    return _has("likely-work", sentence) and not _has("study-material", sentence) and CITATION not in sentence


def _denies_only(sentences: list[str]) -> bool:
    """Whether every clause that speaks of a tool denies its use."""
    text = " ".join(sentences)
    if _has("reservation", text):
        return False
    clauses = [
        c for s in sentences for c in re.split(r";|,? and (?=no\b|did|was|were|we\b|it\b|used)|, (?=with|no)", s)
    ]
    about_tools = [c for c in clauses if _has("tool", c) or re.search(r"\bused\b", c)]
    return bool(about_tools) and all(_is_denial(clause) for clause in about_tools)


def _is_denial(clause: str) -> bool:
    denial = _pattern("denial").search(clause)
    if not denial:
        return False
    # In "We used it without changing any result", the use comes before the denial.
    before = clause[: denial.start()]
    return not re.search(r"(?<!-)\b(?:used|using|employed|utili[sz]ed|assisted|helped)\b", before, re.I) and not (
        _has("tool", before) and denial[0].lower() in ("no", "without", "none", "neither") and "played" not in before
    )


def _own_sentences(block: Block) -> list[str]:
    own = cover(block.plain, block.quotations)
    return [own[start:end] for start, end in block.sentence_spans]


def _is_announced(title: str, sentences: list[str]) -> bool:
    """Whether a heading or label, and the text under it, make a statement."""
    key = title_key(title)
    if not sentences or not _title_may_name_tool(title):
        return False
    if _pattern("heading").fullmatch(key):
        speaks = any(_OWN_VOICE.search(s) or _has("tool", s) for s in sentences) and not _has("subject", sentences[0])
        return speaks or any(map(_is_statement, sentences)) or bool(_NOTHING_TO_DECLARE.match(sentences[0]))
    if not _pattern("loose-heading").fullmatch(key):
        return False
    if any(_has("method", s) and not _has("denial", s) for s in sentences):
        return False
    return any(map(_is_statement, sentences)) or (len(sentences) == 1 and _says_none(sentences))


def _says_none(sentences: list[str]) -> bool:
    if len(sentences) == 1 and _NOTHING_TO_DECLARE.match(sentences[0]):
        return True
    return _denies_only(sentences) and all(
        _has("continuation", s) or (_has("tool", s) and (_is_statement(s) or not _has("study-material", s)))
        for s in sentences
    )


def _section_statement(section: Section, sections: list[Section]) -> Statement | None:
    if not section.heading or section.role == Role.TITLE or not _title_may_name_tool(section.title):
        return None
    body = [block for block in section.blocks if block is not section.heading and not block.zone and block.text.strip()]
    if sum(block.text.count(" ") for block in body) > _LONGEST_STATEMENT:
        return None
    # Legends and tables that happen to follow the statement are not part of it.
    body = list(takewhile(lambda block: block.kind not in _DISPLAYED and not block.exempt, body))
    sentences = [sentence for block in body for sentence in _own_sentences(block)]
    if not _is_announced(section.title, sentences):
        return None
    inner = [block for other in sections if section in other.lineage[:-1] for block in other.blocks]
    other_roles = {block.section.role for block in inner} - {section.role}
    if other_roles & {Role.REFERENCES, Role.ACKNOWLEDGMENTS}:
        return None  # its heading is only larger than those that follow
    if sum(block.text.count(" ") for block in inner) > _LONGEST_STATEMENT:
        return None
    spans = [Span(block, 0, len(block.text)) for block in (*body, *inner) if block.kind != BlockKind.CODE]
    return Statement(spans, section.heading, _says_none(sentences) and not inner, has_subsections=bool(inner))


def _block_statements(block: Block) -> list[Statement]:
    sentences, spans = _own_sentences(block), block.sentence_spans
    if label := _LABEL.match(block.plain):
        rest = [s for s in (sentences[0][label.end() :], *sentences[1:]) if s.strip()]
        if _is_announced(label[1], rest):
            return [Statement([Span(block, 0, len(block.text))], denies_use=_says_none(rest))]
    statements, index = [], 0
    while index < len(sentences):
        if not _is_statement(sentences[index]):
            index += 1
            continue
        first, index = index, index + 1
        while index < len(sentences) and _goes_on(sentences[index]):
            index += 1
        # A denial beside other talk of a tool qualifies that talk; alone, either would mislead.
        neighbours = sentences[max(0, first - 1) : first] + sentences[index : index + 1]
        denies = _denies_only(sentences[first:index]) and not any(_has("tool", other) for other in neighbours)
        denies = denies and not any(map(_POINTS_BACK.match, sentences[first + 1 : index]))
        statements.append(Statement([Span(block, spans[first][0], spans[index - 1][1])], denies_use=denies))
    return statements

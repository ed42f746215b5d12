"""What a short piece of LaTeX prints, such as a title or a byline."""

import re
from collections.abc import Mapping

from pandoc_humanize.formats.latex import symbols
from pandoc_humanize.formats.latex.code import MACRO, Code
from pandoc_humanize.formats.latex.definitions import Definition
from pandoc_humanize.formats.latex.tokens import Token, math_end, next_token
from pandoc_humanize.model.people.printed import NOTE_SYMBOLS, Line, Look, Run, note_mark
from pandoc_humanize.settings import latex_table
from pandoc_humanize.support import lazy

NEXT_ENTRY = "\f"  # stands for \and
ORCID = lazy.regex(r"\d{4}-\d{4}-\d{4}-\d{3}[\dX]")

_STANDS_FOR = {
    **dict.fromkeys("and And AND sep alignauthor".split(), NEXT_ENTRY),
    **dict.fromkeys("newline par linebreak at vskip smallskip medskip bigskip IEEEcompsocthanksitem".split(), "\n"),
    **dict.fromkeys("IEEEauthorblockA affaddr affiliation affil address addr institute".split(), "\n"),
    **dict.fromkeys("quad qquad enspace hfill hskip".split(), "\u2003"),
    **dict.fromkeys("sur snm spfx sfx email , ; : space".split(), " "),
    **dict.fromkeys("IEEEauthorblockN ead xspace".split(), ""),
    **dict.fromkeys("dag dagger textdagger".split(), "†"),
    **dict.fromkeys("ddag ddagger textdaggerdbl".split(), "‡"),
    **dict.fromkeys("Letter Envelope faEnvelope envelope".split(), "✉"),
    "ast": "*",
    "P": "¶",
    "textpilcrow": "¶",
    "Yinyang": "☯",
    "cdot": "·",
    "|": "‖",
}
_PARTS_OF_AN_ADDRESS = (
    "institution department position streetaddress postcode city state country orgdiv orgname street cny".split()
)
_LOOKS = {
    **dict.fromkeys("textsuperscript inst sup IEEEauthorrefmark authormark affmark altaffilmark".split(), Look.RAISED),
    **dict.fromkeys("emph textit textsl mathit".split(), Look.ITALIC),
    **dict.fromkeys("text textrm textnormal textup mathrm mathbf mathsf bm boldsymbol mbox".split(), Look.PLAIN),
    "textsubscript": Look.LOWERED,
    "IEEEmembership": Look.ITALIC | Look.ASIDE,
}
_UNPRINTED = "inits mathversion fontfamily fontseries fontshape credit".split()
_ITALIC_SWITCHES = ("it", "em", "sl", "itshape", "slshape")
_NOTES = "thanks sthanks footnote authornote titlenote tnote IEEEcompsocitemizethanks".split()
_KEYED_NOTES = "thanksref fnref tnoteref corref footnotemark authornotemark".split()
_NUMBERED_SYMBOL = "authfn"  # eLife's; the first symbol is kept for the corresponding author
_OWN_MEANING = frozenset((_NUMBERED_SYMBOL, *_STANDS_FOR, *_PARTS_OF_AN_ADDRESS, *_LOOKS, *_NOTES, *_KEYED_NOTES))
_OF_A_CLASS = lazy.regex(r"\\[A-Za-z]*@|\\(?:if|[gex]?def\b|let\b)|tikz")  # a definition that only TeX can follow
_RAISES = lazy.regex(r"\^|\\textsuperscript")
_SCRIPT = lazy.regex(r"[\^_]")
_LENGTH = lazy.regex(r"\s*-?[\d.]+ ?(?:pt|em|ex|mm|cm|in)\b")
_ACRONYM = lazy.regex(r"(?i)(?:ac[slf]?p?|acr(?:short|long|full)(?:pl)?|gls(?:pl|(?:entry|xtr)(?:short|long))?)")
_DEEPEST = 12
_LONGEST = 100_000  # characters; the author's macros can multiply one another


class Printer:
    def __init__(
        self, macros: Mapping[str, Definition] | None = None, acronyms: Mapping[str, tuple[str, str]] | None = None
    ) -> None:
        """`acronyms` has the short and the long form for each key."""
        self._macros, self._acronyms = macros or {}, acronyms or {}
        self.keyed_notes: dict[str, str] = {}  # the source of the notes that are pointed to by a key
        self.used_keys: set[str] = set()
        self._notes: list[Line] = []  # for \footnotemark, which counts them
        self._depth = 0

    def runs(self, tex: str) -> Line:
        """A line break is a line feed, and `\\and` is NEXT_ENTRY."""
        return self._read(self._expanded(tex), Look.PLAIN, is_math=False)

    def _expanded(self, tex: str) -> str:
        for _ in range(_DEEPEST):
            code, parts, done, room = Code(tex), [], 0, _LONGEST - len(tex)
            for use in MACRO.finditer(code.masked):
                macro = self._macros.get(use[1])
                if use.start() < done or not macro or macro.letters is None or room < 0:
                    continue
                is_orcid_link = "orcid.org" in macro.body and "tikz" in macro.body  # round a drawn icon
                if not (is_orcid_link or _is_followed(macro)):
                    continue
                given, end = code.arguments(use.end(), macro.letters.replace("t", "m"))
                body = macro.applied([argument.text if argument else None for argument in given])
                body = f"\\orcid{{{''.join(ORCID.findall(body)[:1])}}}" if is_orcid_link else body
                parts += [tex[done : use.start()], f"{{{body}}}" if _is_whole(body) else body]
                swallows_space = not macro.letters and tex[end : end + 1] == " " and "\\xspace" not in body
                done, room = end + swallows_space, room - len(body)
            if not parts:
                break
            tex = "".join(parts) + tex[done:]
        return tex

    def _read(self, tex: str, look: Look, is_math: bool) -> Line:
        if self._depth > 3 * _DEEPEST:
            return []
        self._depth += 1
        code, runs, at = Code(tex), Line(), 0
        while at < len(tex):
            token = next_token(code, at, len(tex))
            stop = token.start if token else len(tex)
            script = _SCRIPT.search(tex, at, stop) if is_math else None
            runs.append(Run(re.sub(r"\s+", " ", tex[at : script.start() if script else stop]), look))
            if script:
                more, at = self._script(code, script, look)
            elif token and token.kind == "macro" and token.name in _ITALIC_SWITCHES:
                more, at, look = [], code.after_gap(token.end), look | Look.ITALIC
            elif token:
                more, at = self._token(code, token, look, is_math)
            else:
                break
            runs += more
        self._depth -= 1
        return runs

    def _script(self, code: Code, sign: re.Match[str], look: Look) -> tuple[Line, int]:
        (given,), end = code.arguments(sign.end(), "m")
        start = code.after_gap(sign.end())
        text, end = (given.text, end) if given else (code.text[start : start + 1], start + 1)
        return self._read(text, look | (Look.RAISED if sign[0] == "^" else Look.LOWERED), is_math=True), end

    def _token(self, code: Code, token: Token, look: Look, is_math: bool) -> tuple[Line, int]:
        """What it prints, and where to read on."""
        kind, name, start, end = token
        if kind == "macro":
            return self._macro(code, token, look, is_math)
        if kind == "open" and (closer := code.closers.get(start)):
            return self._read(code.text[end:closer], look, is_math), closer + 1
        if kind == "math" and (closing := math_end(code, token, len(code.text))):
            return self._formula(code.text[end : closing.start], look), closing.end
        if kind == "begin":
            row = latex_table.shipped()[1].get(name)
            return [Run("\n")], code.arguments(end, row.arguments if row else "o")[1]
        if kind == "ligature":
            return [Run(symbols.LIGATURES[name].replace("\u00a0", " "), look)], end
        text = {"verbatim": name, "cell": "\u2003", "blank": "\n", "end": "\n"}.get(kind, "")
        return [Run(text, look)], end

    def _formula(self, tex: str, look: Look) -> Line:
        runs = self._read(tex, look, is_math=True)
        has_letters = any(re.search("[A-Za-z]", run.text) and Look.RAISED not in run.look for run in runs)
        if any(Look.TEX in run.look for run in runs):
            return [Run(f"${tex}$", look | Look.TEX)]
        if has_letters and not MACRO.search(tex):  # TeX sets variables in italics
            return [run._replace(look=run.look | Look.ITALIC) if run.text.isalpha() else run for run in runs]
        return runs

    def _macro(self, code: Code, token: Token, look: Look, is_math: bool) -> tuple[Line, int]:
        name, at = token.name, token.end
        if name == "\\":
            return [Run("\n")], code.arguments(at, "so")[1]
        if name in _STANDS_FOR or name.isspace():
            length = _LENGTH.match(code.text, at) if name.endswith("skip") else None
            return [Run(_STANDS_FOR.get(name, " "), look)], length.end() if length else at
        if letter := symbols.ACCENTED.match(code.text, token.start):
            return [Run(symbols.accented(letter[0]), look)], letter.end()
        if name in _OWN_MEANING or name == "ensuremath" or "orcid" in name.lower():
            may_stand_alone = name.endswith("mark") or "orcid" in name.lower()  # so a macro after it is no argument
            (option, given), end = code.arguments(at, "od" if may_stand_alone else "om")
            last = given or option
            return self._of_a_byline(name, last.text if last else "", look, is_math), end
        if _ACRONYM.fullmatch(name):
            (*_, key), end = code.arguments(at, "sod")
            return self._read(self._acronym(name, key.text if key else ""), look, is_math), end
        if (symbol := symbols.symbol(name)) is not None:
            swallows_space = symbol.isalpha() and len(symbol) == 1 and code.text.startswith(" ", at)
            return [Run(symbol, look)], at + swallows_space
        return self._by_the_table(code, token, look, is_math)

    def _of_a_byline(self, name: str, argument: str, look: Look, is_math: bool) -> Line:
        if name == "ensuremath":
            return self._formula(argument, look)
        if name in _LOOKS:
            return self._read(argument, look | _LOOKS[name], is_math and not name.startswith("text"))
        if name == _NUMBERED_SYMBOL and argument.isdecimal():
            return [Run(NOTE_SYMBOLS[int(argument) % len(NOTE_SYMBOLS)], Look.RAISED)]
        if name in _PARTS_OF_AN_ADDRESS:
            return [Run(", "), *self._read(argument, look, is_math)]
        if name in _NOTES:
            self._notes.append(note_mark(self._read(argument, Look.PLAIN, is_math=False)))
            return self._notes[-1]
        if name in _KEYED_NOTES:
            return [run for key in argument.split(",") for run in self.keyed_note(name, key.strip())]
        return orcid_in(argument)

    def keyed_note(self, macro: str, key: str) -> Line:
        """A key that leads to no note is printed, since it may be an affiliation's."""
        if macro.endswith("notemark"):
            index = int(key) - 1 if key.isdecimal() else len(self._notes) - 1
            if 0 <= index < len(self._notes):
                return self._notes[index]
            return [Run(NOTE_SYMBOLS[index % len(NOTE_SYMBOLS)], Look.RAISED)] if key.isdecimal() else []
        is_correspondence = macro.startswith("cor")
        stored = f"cor:{key}" if is_correspondence else key
        if stored in self.keyed_notes:
            self.used_keys.add(stored)
            return note_mark(self.runs(self.keyed_notes[stored]))
        return note_mark([Run("Corresponding author")]) if is_correspondence else [Run(key, Look.RAISED)]

    def _by_the_table(self, code: Code, token: Token, look: Look, is_math: bool) -> tuple[Line, int]:
        if token.name in _UNPRINTED:
            return [], code.arguments(token.end, "d")[1]
        row = latex_table.shipped()[0].get(token.name)
        if row is None:  # what it is given in braces is read as text
            is_switch = token.name in ("rm", "bf", "sf", "displaystyle", "scriptstyle")
            unknown = [Run("", Look.TEX)] if is_math and not is_switch else []
            return unknown, code.arguments(token.end, "s")[1]
        is_link = token.name == "href"
        found, end = code.arguments(token.end, "ovt" if is_link else row.arguments)
        given = [argument for argument in found if argument]
        if is_link and given and "orcid.org" in given[0].text:
            shown = self._read(given[-1].text, look, is_math)
            is_name = any(" " in run.text.strip() for run in shown)
            return (shown if is_name else []) + orcid_in(given[0].text), end
        if row.kind in ("term", "math"):
            return [Run(code.text[token.start : end], look | Look.TEX)], end
        if row.kind in ("url", "code"):
            return [Run(re.sub(r"\\(?=\W|_)", "", argument.text), look) for argument in given[-1:]], end
        if token.name == "hspace":
            return [Run(" ", look)], end
        printed = [argument.text for argument in given if argument.letter == "t" and row.kind != "skip"]
        runs = [run for text in printed for run in self._read(text, look, is_math)]
        return [Run("“", look), *runs, Run("”", look)] if row.kind == "quoted" else runs, end

    def _acronym(self, macro: str, key: str) -> str:
        """As at its first use."""
        short, long = self._acronyms.get(key, (key, ""))
        name = macro.lower()
        ending = "s" if name.endswith(("p", "pl")) else ""
        if not long or name.startswith("acs") or "short" in name:
            return short + ending
        long = long[0].upper() + long[1:] if macro[0].isupper() else long
        return long + ending if name.startswith("acl") or "long" in name else f"{long}{ending} ({short}{ending})"


def orcid_in(text: str) -> Line:
    return [Run(f" (ORCID {number})", Look.ASIDE) for number in ORCID.findall(text)[:1]]


def _is_followed(macro: Definition) -> bool:
    """Under a name that classes use too, the project's definition counts where it makes a mark."""
    if _OF_A_CLASS.search(macro.masked_body) or macro.name in (*_NOTES, *_KEYED_NOTES):
        return False
    prints_its_mark = _LOOKS.get(macro.name) == Look.RAISED and "#1" in macro.body
    return macro.name not in _OWN_MEANING or prints_its_mark or bool(_RAISES.search(macro.masked_body))


def _is_whole(body: str) -> bool:
    """Whether braces may go round a macro's text. One that ends in a macro may take what follows it."""
    return not re.search(r"\\[A-Za-z]+\s*\Z", body) or bool(symbols.symbol(body.strip().rpartition("\\")[2]))

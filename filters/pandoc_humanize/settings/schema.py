"""Every setting, with its type, default and meaning. The manual's table is made from this."""

from dataclasses import dataclass, field, fields
from typing import Any

from pandoc_humanize.model.kinds import DocumentKind, Role
from pandoc_humanize.settings import values
from pandoc_humanize.settings.latex_table import Row, environment_rows, macro_rows
from pandoc_humanize.settings.requirements import parse_requirements
from pandoc_humanize.settings.values import Parser, choice

FORMAT_VERSION = 1
PROFILES = ("default", "strict")
AUDIENCES = ("developer", "practitioner", "technical-writer", "beginner", "mixed")
MODES = ("tutorial", "how-to", "reference", "explanation")
SCORE_PARTS = ("register", "sentences", "paragraphs", "vocabulary", "punctuation")
SCORE_TIERS = ("high", "medium", "transitions")

SECTION_SETTINGS: dict[str, tuple[Parser, str]] = {
    "max-density": (values.limit, "Warnings per 1,000 words at which sections with this role fail."),
    "min-warnings": (values.number, "Fewer warnings than this never fail that gate. 1 unless set."),
    "max-words": (values.limit, "The most words that sections with this role may hold together."),
    "forbid": (values.names, "Rules whose every hit here is an error, whatever their level or limit."),
}


def _by_role(parser: Parser) -> Parser:
    return values.fields(dict.fromkeys(map(str, Role), parser), "section role")


def _setting(default: Any, parser: Parser, meaning: str, path: str = "") -> Any:
    """`path` is "read", "written", "run", "pattern" or "database" for a setting that names files."""
    about = {"parser": parser, "meaning": meaning, "path": path}
    if isinstance(default, list | dict):
        return field(default_factory=type(default), metadata=about)
    return field(default=default, metadata=about)


@dataclass(frozen=True, eq=False, repr=False)
class Settings:
    """It has no repr, since `history` may hold a password."""

    version: int = _setting(
        FORMAT_VERSION, values.version(FORMAT_VERSION, "settings"), "The version of this file format."
    )
    required_version: str | None = _setting(
        None, values.required_version, 'The releases of humanize that may run, such as `">=0.2,<0.3"` or `"0.2"`.'
    )
    extends: str | None = _setting(
        None, values.text, "A settings file that this one [builds on](projects.md#settings-for-a-lab).", "run"
    )
    profile: str = _setting(
        "default", choice(*PROFILES), "`default` is measured on published papers; `strict` is the full checklist."
    )
    journal: str | None = _setting(None, values.text, "A [journal profile](journals.md): its id, or a YAML file.")
    journal_requirements: dict[str, dict[str, Any]] = _setting(
        {},
        parse_requirements,
        "Your own values for the [journal's](journals.md#your-own-values) limits: `{words: 3500}`.",
    )
    kind: DocumentKind | None = _setting(
        None,
        values.member(DocumentKind),
        "What the document is. Guessed when absent, but never as an [article](articles.md).",
    )
    audience: str | None = _setting(None, choice(*AUDIENCES), "The [reader](articles.md#audiences) to check it for.")
    mode: str | None = _setting(None, choice(*MODES), "The [Diátaxis mode](articles.md#modes) that it should keep to.")
    fail_on: str = _setting(
        "error",
        choice("error", "warning", "never"),
        "`error`: any error or failed gate fails. `warning`: any warning too. `never`: nothing does.",
    )
    max_density: float | None = _setting(
        None, values.limit, "Warnings per 1,000 prose words at which the document fails, or `off`."
    )
    min_warnings: float = _setting(
        1, values.number, "Fewer warnings than this never fail the density gate, unless `max-density` is 0."
    )
    patterns: str = _setting(
        "gate",
        values.switch("gate", "advise", "off"),
        "The [pattern gate](writing.md#the-pattern-gate). `gate` fails the build, `advise` only reports, "
        "and `off` does neither.",
    )
    max_patterns: float = _setting(10, values.number, "The points at which the pattern gate fails.")
    max_score: float | None = _setting(
        None, values.limit, "The highest [pattern score](scores.md) that passes, or `off`."
    )
    score: dict[str, dict[str, Any]] = _setting(
        {},
        values.fields(
            {
                "weights": values.fields(dict.fromkeys(SCORE_PARTS, values.number), "part"),
                "words": values.fields(dict.fromkeys(SCORE_TIERS, values.texts), "tier"),
            }
        ),
        "The pattern score's [`weights` and `words`](scores.md#weights-and-words).",
    )
    fail_on_unread: bool = _setting(False, values.boolean, "Fail when any text could not be read.")
    sections: dict[str, dict[str, Any]] = _setting(
        {},
        _by_role(values.fields({key: parser for key, (parser, _) in SECTION_SETTINGS.items()})),
        "Gates for one section role; see below.",
    )
    section_titles: dict[str, list[str]] = _setting(
        {}, _by_role(values.texts), "Your own headings for a role: `{methods: [Study population]}`."
    )
    select: list[str] = _setting([], values.names, "Run only these rules: ids, `P10`, `P01-P08` or `sentence-*`.")
    ignore: list[str] = _setting([], values.names, "Do not run these rules, or their fixes.")
    rules: dict[str, dict[str, Any]] = _setting({}, values.as_mapping, "Options for one rule; see below.")
    rule_paths: list[str] = _setting([], values.texts, "Rule files of your own, or folders of them.", "read")
    allow: list[str] = _setting([], values.texts, "Phrases that are never flagged.")
    phrases: str | None = _setting(
        None, values.text, "A private [list of your own phrases](voice.md#your-own-phrases), added to `allow`.", "read"
    )
    names: list[str] = _setting([], values.texts, "Names that are never recased.")
    fix: bool = _setting(True, values.boolean, "`false`: the filter only reports.")
    quotes: str = _setting("straight", choice("straight", "keep"), "Whether quotes are made straight.")
    heading_case: str = _setting("sentence", choice("sentence", "title", "keep"), "The case of headings.")
    section_sign: str = _setting(
        "word", choice("word", "name", "keep"), '`word`: §2.3 becomes "Section 2.3". `name`: it becomes "the Methods".'
    )
    ai_disclosure: str = _setting(
        "auto",
        choice("auto", "cover-letter", "methods", "acknowledgments", "own-section", "keep"),
        "Where a statement about AI use belongs.",
    )
    disclosure_file: str = _setting(
        "ai-disclosure.md", values.text, "Where a statement goes when it moves out.", "written"
    )
    baseline: str | None = _setting(None, values.text, "A file of known findings, which do not gate.", "read")
    exclude: list[str] = _setting(
        [], values.texts, "Files and folders to skip in a folder: a name, or a path with `*` and `**`.", "pattern"
    )
    docstrings: bool = _setting(False, values.boolean, "Read the docstrings of Python files found in a folder.")
    authors: list[dict[str, Any]] | str | None = _setting(
        None,
        values.authors,
        "Who wrote it, for [`submit`](submission.md): a list of `name`, `affiliation`, `email`, `orcid` and "
        "`corresponding`. `none` says that the source is anonymous already.",
    )
    pandoc_defaults: str | None = _setting(
        None, values.text, "The pandoc defaults file that `submit` builds with. A document may not set it.", "run"
    )
    latex_macros: dict[str, Row] = _setting(
        {}, macro_rows, "More rows for the [macro table](latex.md#the-macro-table)."
    )
    latex_environments: dict[str, Row] = _setting({}, environment_rows, "The same, for environments.")
    report: list[str] = _setting(
        [], values.texts, "Report files to write. The format follows the extension.", "written"
    )
    history: bool | str = _setting(
        False, values.database, "[Record](history.md) each run: `true`, a SQLite file or a PostgreSQL URL.", "database"
    )
    history_project: str | None = _setting(
        None, values.text, "This project's name in a shared database. By default, its folder's name.", "database"
    )
    retention_days: float | None = _setting(
        None, values.limit, "Recording a run deletes this project's runs that are older than this.", "database"
    )


SETTINGS = {setting.name.replace("_", "-"): setting for setting in fields(Settings)}
parse_settings = values.fields({key: setting.metadata["parser"] for key, setting in SETTINGS.items()}, "setting")

"""Commands. With the filter, the only code that prints or exits."""

# No command may share a name with a pandoc format.
COMMANDS = (
    "check",
    "fix",
    "text",
    "rules",
    "init",
    "compare",
    "submit",
    "calibrate",
    "validate",
    "history",
    "voice",
    "review",
    "evidence",
    "lsp",
    "schema",
)

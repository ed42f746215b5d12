"""Listings in each format, and secrets in every output."""

import zipfile
from pathlib import Path

import pytest

from helpers.running import PLAIN, Checked, Filtered, build, humanize, run, write

# Put together here, so that no scanner takes this file for a leak.
TAIL = "q7Zk2Lw9Xb4Nc8Vd1Rf6Tg3Yh5Uj0Mp2Se7Aq9Wx"
SECRETS = [
    "AKIA" + TAIL[:16].upper(),
    "ghp_" + TAIL[:36],
    "github_pat_" + TAIL,
    "xoxb-" + "4821937465-" + TAIL[:24],
    "AIza" + TAIL[:35],
    "sk-" + TAIL,
    "sk-proj-" + TAIL,
    "eyJ" + "hbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0In0." + TAIL,
]


def fenced(code, language="python"):
    return f"{PLAIN}\n\n```{language}\n{code}\n```\n"


@pytest.mark.parametrize(
    ("code", "secret"),
    [
        *((f'use("{secret}")', secret[-12:]) for secret in SECRETS),
        (
            f"-----BEGIN RSA PRIVATE KEY-----\n{TAIL}\n{TAIL[::-1]}\nabc=\n-----END RSA PRIVATE KEY-----",
            TAIL[::-1][:12],
        ),
        (f'{{"key": "-----BEGIN PRIVATE KEY-----\\n{TAIL}\\n{TAIL[::-1]}\\n"}}', TAIL[::-1][:12]),
        ('DB_PASSWORD = "hunter2"', "hunter2"),
        ('{"password": "correct horse"}', "horse"),
        ("password <- “hunter2”", "hunter2"),
        ("db:\n  password: hunter2", "hunter2"),
        ("MYSQL_PWD=hunter mysql --password=hunter", "hunter"),
        ("psql postgresql://lab:hunter2@db/scans", "hunter2"),
    ],
)
def test_a_secret_is_an_error_and_is_masked(code, secret):
    report = Checked({"a.md": fenced(code, "text")})
    assert set(report.found("code-secret", "level")) == {"error"}
    assert secret not in str(report.report) + humanize("check", "a.md").out


@pytest.mark.parametrize(
    "code",
    [
        'key = "sk-' + "x" * 40 + '"',
        'password = input("Password: ")',
        "password = settings.password2",
        'password = "${DB_PASSWORD}"',
        'api_key = "your-api-key-here"',
        "PGPASSWORD=$SECRET psql postgresql://user:password@db",
        "export OLDPWD=/home/lab",
        "-----BEGIN PRIVATE KEY-----\n...\n-----END PRIVATE KEY-----",
        "pip install flask-SQLAlchemyExtensions2 sk-learn-extensions-for-imaging",
        "if password == 'abcd':\n    pass",
    ],
)
def test_dummies_and_look_alikes_pass(code):
    assert Checked({"a.md": fenced(code)}).found("code-secret") == []


@pytest.mark.parametrize("ignored", [(), ("--ignore", "code-secret")])
def test_no_output_holds_a_secret(ignored):
    key = SECRETS[1]
    code = f'db.execute("SELECT * FROM t", password="hunter2", pad="{"p" * 130}", key="{key}", more="{"m" * 400}")'
    text = f"# Using `{key}`\n\nWe delve into {key} and `{key}` with hunter2. {PLAIN * 8}\n\n" + fenced(code)
    write({"a.md": text, "b.md": text.replace("delve", "look").replace("FROM t", "FROM u")})
    outputs = [
        humanize("check", "a.md", "--notes", "--record", "--format", name, *ignored).out
        for name in ("text", "json", "markdown", "html", "sarif", "github", "latex")
    ]
    humanize("check", "a.md", "--write-baseline", "known.json", *ignored)
    humanize("check", "a.md", "--notes", "--output", "a.docx", *ignored)
    outputs += [humanize("compare", "a.md", "b.md", "--format", name).out for name in ("text", "json", "html")]
    outputs += [humanize("text", "a.md").out, humanize("history", "--format", "json").out, build(text).err]
    outputs += [Path(name).read_bytes().decode("latin-1") for name in ("known.json", ".humanize/history.sqlite")]
    with zipfile.ZipFile("a.docx") as archive:
        outputs.append("".join(archive.read(name).decode("latin-1") for name in archive.namelist()))
    for output in outputs:
        assert "*****" in output or "humanize" in output
        assert "hunter2" not in output
        assert key[4:12].lower() not in output.lower()
    assert Path("a.md").read_text() == text


def test_a_word_file_with_a_secret_gets_a_plain_copy():
    run("pandoc", "-o", "a.docx", stdin=f"We delve into {SECRETS[0]}.")
    assert humanize("check", "a.docx", "--output", "b.docx").returncode == 1
    assert "We delve into AKIA****************." in run("pandoc", "b.docx", "-t", "plain").out


def test_the_filter_passes_code_on_unmasked():
    text = fenced(f'use("{SECRETS[0]}")') + "\n# A Title In Capitals"
    assert SECRETS[0] in Filtered(text, fail_on="never").output


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "Text.\n\n```python\nx = 1\nprint(“a”)\n```"),
        ("a.md", "Text.\r\n\r\n```{.python .numberLines}\r\nx = 1\r\nprint(“a”)\r\n```"),
        ("a.Rmd", "Text.\n\n```{r fit, fig.width=3}\nx = 1\nprint(“a”)\n```"),
        ("a.qmd", "Text.\n\n```{python}\nx = 1\nprint(“a”)\n```"),
        (
            "a.tex",
            "Text.\n\n\\begin{lstlisting}[language={[3]Python}, caption={“Ours”}]\nx = 1\nprint(“a”)\n\\end{lstlisting}",
        ),
        ("a.tex", "Text.\n\n\\begin{minted}[linenos]{python}\nx = 1\nprint(“a”)\n\\end{minted}"),
        ("a.tex", "Text.\n\n\\begin{verbatim}\nimport os\nprint(“a”)\n\\end{verbatim}"),
        ("a.tex", "\\lstset{language=Python}Text.\n\n\\begin{lstlisting}\nx = 1\nprint(“a”)\n\\end{lstlisting}"),
        (
            "a.xml",
            '<article><body><p>Text.</p>\n\n<code language="python">\nx = 1\nprint(“a”)\n</code></body></article>',
        ),
    ],
)
def test_listings_in_each_format(name, text):
    found = [
        (f["rule"], f["level"], f["line"], f["column"], f["end_column"]) for f in Checked({name: text})["findings"]
    ]
    assert found == [("code-smart-quote", "error", 5, 7, 10)]


def test_a_line_with_no_letters_is_placed():
    text = "- Item:\n\n  ```js\n  // ...\n  go();\n\n  \t// ...\n  ```"
    assert Checked({"a.md": text}).places("code-ellipsis") == [("a.md", 4, 3), ("a.md", 7, 4)]


def test_a_hidden_chunk_is_checked_for_secrets_alone():
    report = Checked({"a.Rmd": fenced('q <- "SELECT * FROM t"\npassword <- "hunter2"', "{r, echo=FALSE}")})
    assert [(f["rule"], f["line"]) for f in report["findings"]] == [("code-secret", 5)]


def test_warnings_in_code_do_not_count_toward_density():
    report = Checked({"a.md": fenced("ls –l\n" * 9, "sh")})
    assert (len(report.found("code-dash")), report["density"], report["passed"]) == (9, 0, True)


def test_suppression():
    assert (
        Checked({"a.md": "<!-- humanize-ignore code-smart-quote -->\n\n```python\nprint(“a”)\n```"})["findings"] == []
    )


def test_a_rule_of_your_own_can_read_code():
    rule = (
        "id: no-setwd\nkind: regex\nscope: code\nlanguages: [r]\nskip: [comment]\nmessage: Avoid it\nmatch: ['setwd']"
    )
    files = {
        "a.md": fenced("setwd(x)  # setwd", "r") + fenced("setwd(x)"),
        "r.yaml": rule,
        "humanize.yaml": "rule-paths: r.yaml",
    }
    assert Checked(files).places("no-setwd") == [("a.md", 4, 1)]

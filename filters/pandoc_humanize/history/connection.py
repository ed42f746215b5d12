"""Open either database. Statements are written once, with `?` for each value."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from pandoc_humanize.history.location import Database
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.private import make_room

_CONNECT_SECONDS, _WAIT_SECONDS = 5, 30
_LOCK = 0x68756D61  # any number that no other program uses


class Connection:
    def __init__(self, driver: Any, is_server: bool) -> None:
        self._driver, self.is_server = driver, is_server

    def run(self, statement: str, values: Sequence[object] = ()) -> list[tuple[Any, ...]]:
        cursor = self._driver.execute(statement.replace("?", "%s") if self.is_server else statement, values or ())
        return list(cursor.fetchall()) if cursor.description else []

    def insert(self, table: str, rows: list[dict[str, object]]) -> None:
        if rows:
            marks = ", ".join(["%s" if self.is_server else "?"] * len(rows[0]))
            statement = f"INSERT INTO {table} ({', '.join(rows[0])}) VALUES ({marks})"
            self._driver.cursor().executemany(statement, [list(row.values()) for row in rows])

    def has_table(self, name: str) -> bool:
        query = "SELECT to_regclass(?)" if self.is_server else "SELECT max(name) FROM sqlite_master WHERE name = ?"
        return self.run(query, [name])[0][0] is not None

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction, and one writer at a time. If it fails, closing the connection undoes it."""
        self.run("BEGIN" if self.is_server else "BEGIN IMMEDIATE")
        if self.is_server:
            self.run(f"SET LOCAL statement_timeout = {1000 * _WAIT_SECONDS}")
            self.run("SELECT pg_advisory_xact_lock(?)", [_LOCK])
        yield
        self.run("COMMIT")


@contextmanager
def connect(location: Database) -> Iterator[Connection]:
    """Whatever goes wrong is one line, with no password in it."""
    try:
        with (_server if location.is_server else _file)(location) as driver:
            yield Connection(driver, location.is_server)
    except HumanizeError as error:
        raise HumanizeError(f"{location.name}: {error}") from None


@contextmanager
def _file(location: Database) -> Iterator[Any]:
    try:
        make_room(Path(location.target))
        with closing(sqlite3.connect(location.target, timeout=_WAIT_SECONDS, isolation_level=None)) as driver:
            yield driver
    except sqlite3.Error as error:
        raise HumanizeError(str(error)) from None
    except OSError as error:
        raise HumanizeError(error.strerror) from None


@contextmanager
def _server(location: Database) -> Iterator[Any]:
    location.check_url()
    try:
        import psycopg
    except ImportError:
        raise HumanizeError('this needs the postgres extra: in a clone, run `pip install ".[postgres]"`') from None
    try:
        given = psycopg.conninfo.conninfo_to_dict(location.target)
    except (psycopg.Error, UnicodeError):
        raise HumanizeError("its URL is not valid; write a % in a password as %25") from None
    options: dict[str, Any] = {"connect_timeout": _CONNECT_SECONDS, "client_encoding": "utf8", **given}
    try:
        with closing(psycopg.connect(autocommit=True, **options)) as driver:
            yield driver
    except psycopg.Error as error:
        raise HumanizeError(location.without_password(str(error).strip().partition("\n")[0])) from None

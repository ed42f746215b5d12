"""The `humanize` command: choose between the filter and the subcommands, and turn errors into one line."""

import errno
import gc
import os
import re
import sys
from contextlib import suppress
from typing import NoReturn

from pandoc_humanize.cli import COMMANDS
from pandoc_humanize.support.errors import HumanizeError, unexpected, unwritable


def main() -> NoReturn:
    # A run is short and frees almost nothing, so the collector would only rescan the AST.
    gc.disable()
    try:
        code = _dispatch(sys.argv[1:])
    except HumanizeError as error:
        code = _fail(str(error))
    except RecursionError:
        code = _fail("the document is nested too deeply to read")
    except MemoryError:
        code = _fail("out of memory")
    except KeyboardInterrupt:
        code = _fail("interrupted")
    except OSError as error:
        code = _fail(_explained(error))
    except Exception as error:
        code = _fail(unexpected(error))
    gc.freeze()  # or the interpreter would walk the whole AST once more, just to exit
    sys.exit(code)


def _dispatch(arguments: list[str]) -> int:
    if sys.stdout is None:
        raise HumanizeError("standard output is closed")
    is_target = len(arguments) == 1 and arguments[0] not in COMMANDS and not arguments[0].startswith("-")
    if is_target and os.path.isfile(arguments[0]) and re.search(r"\.(?!lua$)\w+$", arguments[0]):
        raise HumanizeError(f"to check a file, run `humanize check {arguments[0]}`")
    if is_target and sys.stdin is not None and not sys.stdin.isatty():
        from pandoc_humanize import filter as pandoc_filter

        return pandoc_filter.main(arguments[0])
    from pandoc_humanize.cli.main import run

    return run(arguments, is_target)


def _explained(error: OSError) -> str:
    if error.filename:
        return f"{error.filename}: {error.strerror}"
    if error.errno in (errno.EPIPE, errno.ENOSPC):
        return str(unwritable(sys.stdout, error))
    return error.strerror or str(error)


def _fail(message: str) -> int:
    line = re.sub(r"[\x00-\x1f\x7f-\x9f]+", " ", message)
    with suppress(OSError):  # the exit code must still say it
        print(f"humanize: error: {line}", file=sys.stderr)
    return 2

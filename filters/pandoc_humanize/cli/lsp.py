"""`humanize lsp`."""

from importlib.util import find_spec

import click

from pandoc_humanize.support.errors import HumanizeError


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, help="Some clients pass this; it is the only transport.")
def command(stdio: bool) -> None:
    """Run the language server, over standard input and output."""
    if find_spec("pygls") is None:
        raise HumanizeError('the language server needs the lsp extra: in a clone, run `pip install ".[lsp]"`')
    from pandoc_humanize.editor.server import serve

    serve()

"""The language server. It needs the `lsp` extra."""

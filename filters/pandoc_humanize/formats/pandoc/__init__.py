"""The pandoc program, and its AST."""

"""The steps that turn Markdown or LaTeX into a Word file."""

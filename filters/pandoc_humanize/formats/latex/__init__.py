"""LaTeX source: what TeX runs, skips and brings in."""

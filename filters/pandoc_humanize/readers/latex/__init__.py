"""The LaTeX reader. It needs neither pandoc nor TeX."""

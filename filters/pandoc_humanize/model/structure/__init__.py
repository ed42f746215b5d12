"""The parts of a paper: front matter, abstract, sections and references."""

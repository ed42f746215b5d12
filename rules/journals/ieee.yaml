version: 1
name: IEEE publications
source: https://open.ieee.org/author-guidelines-for-artificial-intelligence-ai-generated-text/
grade: A
date: 2026-12
settings:
  heading-case: keep
headings: Its heading case is unverified, so headings are kept.
statement:
  place: acknowledgments
  policy: It goes in the Acknowledgments, and names the system and the sections.

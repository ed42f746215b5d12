version: 1
name: ICMJE recommendations
source: https://www.icmje.org/recommendations/browse/artificial-intelligence/ai-use-by-authors.html
grade: B
date: 2026-12
settings:
  heading-case: keep
  section-sign: name
headings: Its heading case is unverified, so headings are kept.
statement:
  place: acknowledgments
  figures: methods
  also:
  - cover letter
  policy: 'A statement is required (grade A): in the Acknowledgments for writing help, and in the Methods for data, analysis
    or figures.'

version: 1
name: JAMA Network
source: https://amastyleinsider.com/category/references
grade: B
date: 2026-12
settings:
  heading-case: title
  section-sign: name
headings: It uses title case (grade B).
statement:
  place: acknowledgments
  accepted:
  - methods
  also:
  - form
  policy: It goes in the Acknowledgment or the Methods, and names the tool, its version and its maker.

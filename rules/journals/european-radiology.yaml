version: 1
name: European Radiology
source: none found for the statement; third-party summaries for headings
grade: U
date: 2026-12
settings:
  heading-case: sentence
  section-sign: name
headings: It is said to use sentence case (grade C).
statement:
  place: unverified
  policy: It probably goes in the Methods, but that is unverified.

version: 1
name: Springer Nature journals
source: Nature Methods, article s41592-026-03020-1
grade: A
date: 2026-12
settings:
  heading-case: keep
headings: Its heading case is unverified, so headings are kept.
statement:
  place: methods
  policy: It goes in the Methods. Sources disagree on whether copy-editing is exempt.

version: 1
name: ACL venues
names: ['*ACL*', EMNLP*, '*Computational Linguistics']
source: third-party summaries of its author instructions
grade: C
date: 2026-12
settings:
  heading-case: keep
headings: Headings are kept as you wrote them.
statement:
  place: acknowledgments
  also:
  - checklist
  policy: It goes in the Acknowledgements.
requirements:
  pages: {value: '8 of content for a long paper and 4 for a short one, at review', source: [acl-own]}
  abstract-words: {value: 200, source: [acl-own]}
  csl: {value: association-for-computational-linguistics, source: [styles]}
  blinding: {value: double, source: [acl-own]}
sources:
  acl-own:
    about: the journal's own page (github.com/acl-org/acl-style-files, formatting.md)
    date: 2026-12
  styles:
    about: the Citation Style Language project's styles
    date: 2026-12

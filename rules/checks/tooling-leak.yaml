id: tooling-leak
pattern: 24
kind: regex
needs: block
counts-toward: [density]
level: note
applies-to: letter
summary: The authors' own tools and labels in a letter
message: '"{text}" means nothing to a reviewer'
advice: Cut it. A reviewer needs the change, not the checking.
reason: Internal labels and checks are scaffolding that was meant to come down.
innocent: In a paper about software, a tool may be the subject.
match:
  - {name: grep verification, regex: '\bgrep(?:[ -]based)?[ -](?:verif\w+|check\w*|search\w*|sweep|pass)\b|\b(?:verified|confirmed|checked) (?:by|with|via) grep\b'}
  - {name: FIX-1, regex: '\b(?-i:FIX)[-_]\d+\b'}
  - {name: circulated bundle, regex: '\bcirculated bundle\b'}
  - {name: internal index, regex: '\binternal (?:\(?supplementary\)? )?index\b'}
  - name: section sign
    regex: '§§? ?(?:\d{1,2}(?:\.\d{1,2})*\b(?![.(]\w)|<ref>|(?-i:[A-Z][a-z]+))'
    message: '"{text}" points with a section sign; name the section'
    except: '(?:CFR|C\.F\.R\.|U\.?S\.?C\.?|Act|Code),? §|^§ ?[a-z]|\w§|(?:\d{4}|<cite>),? §|§ ?(?:[3-9]\d)'
examples:
  before: Grep verification of the circulated bundle found none (FIX-1).
  after: The term no longer appears in the paper.
  flag: ['⟦Grep verification⟧ found none.', 'This is ⟦FIX-1⟧ in the ⟦circulated bundle⟧.', 'See ⟦§2.3⟧.']
  pass: ['We trained a cascade detector.', 'Consent was waived under 45 CFR §46.']

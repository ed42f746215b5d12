id: not-only-but-also
pattern: 9
kind: density
needs: document
counts-toward: [density, patterns]
level: note
called: uses of "not only"
summary: Repeated "not only ... but also"
message: '"not only ... but also" again'
advice: Join the two with "and".
reason: The frame promises a surprise, and stops delivering one when it recurs.
innocent: The second half may really be unexpected.
limits: {max-count: 1}
match:
  - {name: not only, regex: '\b(?P<hit>not (?:only|just|merely))\b(?=[^;]{1,250}?(?:\bbut\b|, (?:it|they) also\b))'}
examples:
  before: CT is not only fast but also cheap.
  after: CT is fast and cheap.
  flag:
    - CT is ⟦not only⟧ fast but also cheap.
    - ⟦Not only⟧ did dose fall, but recall also improved.
  pass:
    - Cost is not the only barrier.

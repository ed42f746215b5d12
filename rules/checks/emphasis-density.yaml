id: emphasis-density
pattern: 25
kind: detector
detector: emphasis.emphasis_density
needs: block
counts-toward: [density]
level: note
summary: Frequent italics for stress
message: Italics for stress
advice: Drop the italics and let word order carry the stress.
reason: When many words are stressed, none is.
innocent: Many fields set a term in italics where it is defined.
limits: {max-rate: 5, min-count: 5}
options:
  long-words: {default: 6, meaning: A run of this many italic words is called out as the strongest sign.}
  conventional:
    meaning: Words that are set in italics by convention.
    default: [in vivo, in vitro, ex vivo, in situ, in silico, in utero, de novo, a priori, a posteriori, post hoc, ad hoc,
      ad libitum, et al, per se, versus, vs, via, e.g, i.e, etc, cf, vice versa, post mortem, status quo, bona fide, cis,
      trans, sic, p value, p values, p-value, p-values, t test, t-test, z score, z-score, left, right, top, bottom, middle,
      arrow, arrows, arrowhead, arrowheads, asterisk]
examples:
  before: The effect was *not* small, and it was *always* there.
  after: The effect was large and always there.
  flag:
    - The effect was *⟦not⟧* small.
    - We found that *⟦the order of the scans made no difference at all⟧* in either group.
  pass:
    - The *P* value and *n* were given *in vivo* for *BRCA1* and *Escherichia coli*.
    - It appeared in *The Lancet* last year.
    - '*Image review.* Two readers took part.'

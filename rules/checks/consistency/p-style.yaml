id: p-style
kind: detector
detector: consistency.p_style.inconsistencies
needs: document
topic: consistency
rank: 12
counts-toward: [consistency]
level: warning
applies-to: [manuscript, article]
summary: P values written in more than one way, or not as the journal wants
message: This P value is not written like the others
advice: Write every P value in one way. Each kind of difference is reported once, with its other places.
reason: A journal has one style for P values, and a mixture costs a round of corrections.
innocent: The letter may stand for another probability.
options:
  capital: {default: any, meaning: '`true` for P, `false` for p. With `any`, the paper must only agree with itself.'}
  leading-zero: {default: any, meaning: '`true` for 0.03, `false` for .03. With `any`, the paper must only agree with itself.'}
  spaces: {default: any, meaning: '`true` for P = 0.03, `false` for P=0.03. With `any`, the paper must only agree with itself.'}
  italic: {default: any, meaning: '`true` for an italic letter, `false` for an upright one.'}
  middle-dot: {default: any, meaning: '`true` for 0·03, `false` for 0.03.'}
  decimals: {default: null, meaning: The decimals of an exact value. A third is allowed near 0.05.}
  decimals-below-01: {default: null, meaning: The decimals of an exact value below 0.01.}
  significant-figures: {default: null, meaning: 'The significant figures of an exact value, in place of `decimals`.'}
  floor: {default: null, meaning: 'With 0.001, a smaller value must be written < 0.001. Powers of ten are left alone.'}
  ceiling: {default: null, meaning: 'With 0.99, a larger value must be written > 0.99.'}
  exact-from: {default: null, meaning: 'With 0.001, a result such as P < 0.05 must be given exactly.'}
examples:
  flag:
    - Pain fell (P = .01), sleep improved (P = .03) and mood rose (⟦P = 0.02⟧).
    - Pain fell (P = .01), sleep improved (P = .03) and mood rose (⟦p = .02⟧).
    - text: Pain fell (⟦P = 0.0002⟧).
      settings: {rules: {p-style: {floor: 0.001}}}
  pass:
    - Pain fell (P = .01), sleep improved (P < .001) and mood rose (P = .02).
    - P values < 0.05 were considered significant. Pain fell (p = 0.01) and mood rose (p = 0.02).

id: impression-defensive-hedge
kind: detector
detector: impression.defensive_hedge
needs: document
topic: impression
apart: true
counts-toward: []
level: note
applies-to: [manuscript, article]
summary: The paper keeps saying what it does not claim
message: The paper keeps saying what it does not claim
advice: State the scope once, where the claim is made, and gather the other caveats in the limitations.
reason: A reviewer who reads many disclaimers starts to wonder what is left.
innocent: Some venues ask for caveats.
options:
  min-sentences: {default: 4, meaning: Distinct sentences of this kind.}
  min-sections: {default: 2, meaning: Sections that hold them.}
  min-percent: {default: 25, meaning: Their share of the sentences that have a scope word or such a disclaimer.}
  scope-words:
    default: [comprehensive, extensive, exhaustive, general, universal, broad, robust, always, guarantee, prove, state of the art, may, might, perhaps, possibly]
    meaning: Words of breadth, strength or doubt.
match:
  - name: we do not claim
    phrase: "we (do not|don't|make no|are not|cannot) (here |therefore |thus |also )?(claim|claims|claiming|argue|arguing|suggest|suggesting|assert|contend|intend to|mean to)"
  - name: this does not mean
    phrase: "(this|that|these|it|result|results|finding|findings) (does not|do not|doesn't|don't|should not be (taken|read) to) (necessarily )?(mean|imply)"
  - {name: this is not to say, phrase: (this|that) is not to (say|suggest|claim|argue)}
  - {name: our aim is not, phrase: 'our (aim|goal|purpose|intent|intention|claim|point|objective) (here )?is not'}
examples:
  flag:
    - "# Introduction\n\n⟦We do not claim a cure.⟧ Our aim is not speed but care.\n\n# Results\n\nThis does not mean it is safe. We do not argue for its use."
  pass:
    - "# Introduction\n\nWe do not claim a cure. Our aim is not speed but care.\n\n# Limitations\n\nThis does not mean it is safe. We do not argue for its use."
    - {text: "# Part\n\nWe do not claim a cure.", repeat: 4}

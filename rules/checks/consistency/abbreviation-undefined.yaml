id: abbreviation-undefined
kind: detector
detector: consistency.abbreviations_undefined.undefined
needs: document
topic: consistency
rank: 9
counts-toward: [consistency]
level: warning
applies-to: [manuscript, article]
english-only: true
summary: An abbreviation is used with no definition before it.
message: "{text} is never defined"
advice: Spell it out at its first use, in the abstract and again in the body. If your readers know it, add it to `allow`.
reason: A reader from another field has to guess at it, and many read the abstract alone.
innocent: It may be a name, a gene or a term that your journal treats as standard.
match:
  # Capitals that are in neither list of rules/words/abbreviations.yaml may be a gene or a product.
  - {name: possible name, regex: '(?-i:[a-z]?[A-Z]{2,6})', level: note}
examples:
  flag:
    - We measured the ⟦ADC⟧ of each lesion.
    - The ⟦WLT⟧ was short. We timed each walking lap test (WLT) twice.
    - We timed each ⟦WLT⟧ twice.
  pass:
    - We measured the apparent diffusion coefficient (ADC). The ADC was low.
    - We took DNA from each patient who had CT.

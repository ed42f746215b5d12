id: percent-mismatch
kind: detector
detector: consistency.percents.mismatches
needs: document
topic: consistency
rank: 1
counts-toward: [consistency]
level: warning
applies-to: [manuscript, article]
summary: A percentage that its own counts cannot give
message: "{text} does not follow from its counts"
advice: Work the percentage out again from the data. If it has another denominator, state that one.
reason: A count often changes in revision while its percentage stays. Readers cannot tell which of the two is right.
innocent: >-
  The denominator may be one that the text does not give, as when data are missing. Rounding, truncation, and figures
  that are said to be weighted, adjusted or Kaplan-Meier estimates are left alone.
examples:
  flag:
    - Cirrhosis was alcoholic in 173 of 412 patients (⟦24.0%⟧).
    - Varices were seen in ⟦43%⟧ (137/412).
  pass:
    - Two of 3 readers (66%) agreed.
    - The weighted prevalence was 31% (120 of 500 sampled).

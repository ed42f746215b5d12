id: interval-mismatch
kind: detector
detector: consistency.intervals.mismatches
needs: document
topic: consistency
rank: 2
counts-toward: [consistency]
level: warning
applies-to: [manuscript, article]
summary: An estimate outside its confidence interval, IQR or range, or bounds in the wrong order
message: The estimate and its interval disagree
advice: Copy the estimate and both bounds again from the analysis. Look for a lost minus sign or decimal point.
reason: An interval holds its own estimate, so one of the three numbers is wrong.
innocent: The interval may belong to another quantity than the number before it. If so, name that quantity.
examples:
  flag:
    - 'Sensitivity was ⟦85.4⟧% (95% CI: 87.8, 92.8).'
    - The median stay was ⟦14⟧ days (IQR 3-9).
    - Risk rose with age (OR 2.1; 95% CI ⟦2.9 to 1.5⟧).
  pass:
    - The slope was -0.4 (95% CI -0.9 to 0.1).
    - Healing was seen in 45% versus 30% (95% CI 5 to 25).
    - The mean stay was 14 days (IQR 3-9).
    - Creatinine was 2.4 mg/dL (normal range 0.6-1.2).

id: p-mismatch
kind: detector
detector: consistency.p_values.mismatches
needs: document
topic: consistency
rank: 3
counts-toward: [consistency]
level: warning
applies-to: [manuscript, article]
summary: A P value that cannot be, or that contradicts its interval, its test statistic or the word "significant"
message: The P value disagrees with what stands beside it
advice: Copy the result again from the analysis. If the test was one-sided or corrected, say so in the same sentence.
reason: A reader cannot tell which of two contradictory results to believe. Software prints 0.000 for a value that is only small.
innocent: The interval and the P value may come from different methods, which can disagree in a small sample.
examples:
  flag:
    - Recall fell (⟦P = 0.000⟧).
    - Risk rose (OR 2.1; 95% CI 1.5-2.9; ⟦P = 0.40⟧).
    - Scores differed, t(28) = 1.20, ⟦p = 0.01⟧.
    - Pain was significantly lower in the treated group (⟦P = 0.32⟧).
  pass:
    - Risk of bleeding rose (OR 1.4; 95% CI 1.0-2.0; P = 0.06).
    - Scores differed, t(28) = 2.20, p = 0.036.
    - The drug was noninferior (HR 0.95; 95% CI 0.80-1.13; P < 0.001).
    - The forest drew on p = 20 features.

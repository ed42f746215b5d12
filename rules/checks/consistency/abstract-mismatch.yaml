id: abstract-mismatch
kind: detector
detector: consistency.abstract.mismatches
needs: document
topic: consistency
rank: 5
counts-toward: [consistency]
level: warning
levels: {doubtful: note, absent: note}
applies-to: [manuscript, article]
summary: A result in the abstract or key points that the body and tables give differently, or not at all.
message: "{text} is not what the body gives"
advice: Check both places against your analysis, and correct the one that is out of date.
reason: The abstract is often written before the last analysis, and it is the part that gets quoted.
innocent: The two numbers may be different results, or the value may be only in a figure or a supplement.
examples:
  flag:
    - "# Abstract\n\nAmong ⟦421⟧ patients, sensitivity was 88%.\n\n# Results\n\nAmong 412 patients, sensitivity was 87.6%."
  pass:
    - "# Abstract\n\nAmong 412 patients, sensitivity was 88%.\n\n# Results\n\nAmong 412 patients, sensitivity was 87.6%."

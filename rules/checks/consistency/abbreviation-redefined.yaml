id: abbreviation-redefined
kind: detector
detector: consistency.abbreviations_defined.redefined
needs: document
topic: consistency
rank: 10
counts-toward: [consistency]
level: warning
applies-to: [manuscript, article]
summary: An abbreviation is defined twice in the body, or has two meanings.
message: "{text} is already defined"
advice: Keep the first definition, and use the abbreviation after it. Give each meaning its own abbreviation.
reason: A second definition makes a reader wonder whether the term has changed.
innocent: A long paper may repeat a definition for those who start at a later section.
examples:
  flag:
    - We recorded the heart rate (HR). The hazard ratio (⟦HR⟧) was low.
    - We drew a region of interest (ROI). Each region of interest (⟦ROI⟧) was round.
  pass:
    - We drew a region of interest (ROI). Each ROI was round.

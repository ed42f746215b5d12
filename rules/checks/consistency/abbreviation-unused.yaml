id: abbreviation-unused
kind: detector
detector: consistency.abbreviations_defined.unused
needs: document
topic: consistency
rank: 11
counts-toward: [consistency]
level: warning
applies-to: [manuscript, article]
summary: An abbreviation is defined, and never used.
message: "{text} is defined, and never used"
advice: Keep the words, and delete the abbreviation.
reason: A reader keeps it in mind for nothing.
innocent: It may be used inside a picture or a supplement, or be better known than its words.
match:
  # This is matched against the long form. Readers may know a body, a scale or a program best by its initials.
  - {name: name, regex: '(?-i:[A-Z]\S*(?: [a-z]{1,3})*(?: [A-Z]\S*).*)', level: note}
examples:
  flag:
    - We drew a region of interest (⟦ROI⟧) on each slice.
    - We used the Walking Lap Test (⟦WLT⟧).
  pass:
    - We drew a region of interest (ROI) on each slice. Small ROIs were left out.

id: structure-uniform-paragraphs
kind: detector
detector: structure.uniform_paragraphs
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
summary: Paragraphs of one length, section after section
message: The paragraphs are all of about one length
advice: Give each point the room that it needs. Merge thin paragraphs, and let a main one run.
reason: Equal blocks tell the reader that every point weighs the same.
innocent: Entries in a catalogue are meant to match.
options:
  min-variation: {default: 0.3, meaning: "A section is uniform below this: the standard deviation of its paragraphs' lengths over their mean."}
  min-paragraphs: {default: 3, meaning: A section with fewer is not judged.}
  min-sections: {default: 3, meaning: How many sections must be uniform.}
  cost: {default: 10, meaning: Points that a flag takes off the structure score.}
examples:
  flag:
    - {text: "# Part\n\n⟦The pump ran all day.⟧\n\nA valve stuck at noon.\n\nWe swapped it by night.", repeat: 3}
  pass:
    - {text: "# Part\n\nThe pump ran all day.\n\nA valve stuck at noon.\n\nWe swapped it by night.", repeat: 2}
    - {text: "# Part\n\nIt ran.\n\nA valve stuck at noon, and nobody saw it until the tank had filled.\n\nWe swapped it.", repeat: 3}

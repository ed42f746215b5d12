id: run-in-label
kind: detector
detector: labels.run_in_label
needs: block
counts-toward: [patterns]
topic: construction
apart: true
level: note
called: paragraphs that open with a label
summary: A paragraph or list item that opens with a label and a colon
message: '"{text}" labels the text, as on a slide'
advice: Make the label the subject of the first sentence, and join the items into a paragraph that says how they relate.
reason: A stack of labelled points leaves out the reasoning that would connect them.
innocent: A glossary, a list of options or a protocol is easier to scan with labels.
limits: {}
options:
  max-label-words: {default: 6, meaning: A longer opening is a clause and not a label.}
  min-words-after: {default: 8, meaning: 'With less after the label, it is an entry in a list of values.'}
  conventional:
    meaning: Labels that journals ask for, besides those of a structured abstract and the names of sections.
    default: [note, notes, source, sources, abbreviations, keywords, key words, inclusion criteria, exclusion criteria, ethics,
      ethical approval, competing interests, conflict of interest, conflicts of interest, contributors, data sharing, patients,
      subjects, outcomes, outcome measures, primary outcome, primary outcomes, secondary outcome, secondary outcomes, response,
      reply, answer, comment, question, changes, proof, definition, theorem, lemma, remark, example, input, output, warning]
examples:
  before: '**Speed:** The new protocol takes four minutes less than the old one.'
  after: The new protocol takes four minutes less than the old one.
  flag:
    - '**⟦Speed:⟧** The new protocol takes four minutes less than the old one.'
    - '- ⟦Small sample:⟧ only two of the five sites sent their scans in time.'
  pass:
    - '**Purpose:** To compare the volumes of lung nodules at two different doses.'
    - 'We found this: only two of the five sites sent their scans in time.'
    - 'Slice thickness: 1 mm'
    - 'Note: the values in this column are the means of both readers.'
    - 'Group 2: patients had a second scan within a month of the first.'

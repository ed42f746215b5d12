id: synonym-cycling
pattern: 11
kind: detector
detector: lists.synonym_cycling
needs: document
counts-toward: [density]
level: note
summary: Several words for one thing
message: One section uses several words for one thing
advice: Choose the exact term and keep it.
reason: In a paper, a new word suggests a new thing.
innocent: The words may name different groups, such as patients and healthy participants.
limits: {}
options:
  min-members: {default: 3, meaning: How many words of one group must be in use in a section.}
  min-uses: {default: 2, meaning: How often each must appear there.}
  groups:
    meaning: Words that stand for one another. Words joined by a slash count as one.
    default:
      - [patients, participants, subjects, individuals]
      - [lesions, abnormalities, findings, pathology]
      - [radiologists, readers, interpreters, physicians]
      - [images/examinations, scans, studies]
      - [model, algorithm, system, tool, framework]
examples:
  before: Patients were scanned. Participants then rested, and the subjects went home.
  after: Patients were scanned, rested and went home.
  flag:
    - {text: '⟦Patients⟧ came. The ⟦participants⟧ waited, and the ⟦subjects⟧ left.', repeat: 2}
  pass:
    - Patients came. The participants waited, and the subjects left.
    - {text: Our findings cover lesions and other abnormalities., repeat: 2}
    - {text: The examinations had 200 images from two scans., repeat: 2}

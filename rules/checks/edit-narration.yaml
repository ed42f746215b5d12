id: edit-narration
pattern: 22
kind: regex
needs: block
counts-toward: [density]
level: note
applies-to: letter
summary: A letter that narrates its editing
message: '"{text}" tells how the edit was made'
advice: Say what the paper now says and why, and quote it. Leave out how the edit was made.
reason: A reviewer wants the new text and the reasoning, not a log of drafts.
innocent: An editor may have asked for a list of changes.
named-parts:
  edited: [softened, toned down, hedged, demoted, reworded, tightened, scrubbed]
  count: '\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve'
  pieces-of-text: [phrases, instances, occurrences, claims, words, sentences, places, mentions]
match:
  - {name: v2 adds, regex: '\b(?:v|version )\d+(?:\.\d+)? (?:now )?(?:adds|removes|drops|softens|replaces|fixes|rewrites|demotes|keeps|retains)\b'}
  - name: softened six phrases
    regex: '\b<edited> (?:all |the )?<count> (?:[\w-]+ )?<pieces-of-text>\b'
  - name: at all N locations
    regex: '\b(?:demoted|softened|replaced|changed|removed|updated)\b[^.;]{0,100}?\b(?:at|in) all (?:\w+) (?:locations|places|occurrences|instances|sites)\b'
  - {name: no further manuscript change, regex: '\bno (?:further|additional) manuscript (?:changes?|edits?)\b'}
  - {name: grep-and-soften, regex: '\bgrep[ -]and[ -](?:soften|replace)\w*'}
  - {name: vocabulary cascade, regex: '\b(?:vocabulary|terminology|wording) cascade\b'}
examples:
  before: v2 adds a caveat, and we softened six phrases.
  after: 'The Discussion now reads: "These results come from one site."'
  flag:
    - ⟦v2 adds⟧ a caveat.
    - We ⟦softened six phrases⟧.
    - We ⟦demoted the claim at all 4 locations⟧.
  pass:
    - We ran a sensitivity analysis.
    - 'We added to the Methods: "Readers were masked."'

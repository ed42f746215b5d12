id: draft-line-number
pattern: 23
kind: detector
detector: letters.draft_line_number
needs: document
counts-toward: [density]
level: note
applies-to: letter
summary: Line numbers of a draft that the reviewer may not have
message: '"{text}" may not match the reviewer''s copy'
advice: Name the section.
reason: Line numbers shift when the journal builds its own PDF.
innocent: Many journals ask for page and line. Say once which version the numbers refer to.
match:
  - name: line number
    regex: '\b(?:v\d+ |at )?lines? \d+(?:(?: ?[–-] ?|,? and |, )\d+)*'
except:
  - '\b(?:pages?|pp?\.?|pg\.?) ?\d+[\d–-]*[,;:]? \(?(?:at )?lines? \d+|lines? \d+[\d–, -]*(?:on |of |\()?(?:pages?|pp?\.) ?\d'
  - '(?:cell|treatment|therapy) lines? \d|lines? \d+[\d–-]* (?:of|in) the (?:revised|new|clean|tracked)'
examples:
  before: We clarified this (line 43).
  after: We clarified this in the Methods.
  flag: ['We clarified this (⟦line 43⟧).', 'See the changes ⟦at lines 43, 49⟧.']
  pass:
    - We added a sentence (page 7, lines 177-178).
    - All line numbers refer to the revised manuscript. We clarified this (line 43).

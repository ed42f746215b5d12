id: placeholder
kind: regex
needs: block
counts-toward: [density]
level: note
scope: authors
summary: A gap that was left to fill
message: '"{text}" is still to be filled in'
advice: Fill it in or remove it before you submit.
reason: A placeholder in a submitted paper tells the editor that nobody read it through.
innocent: It is the right way to mark a gap in a draft.
match:
  - {name: CITE NEEDED, regex: '\[(?:cite|citation|ref|reference|source)s? needed\]|\[(?-i:CITE|CITATION|REFS?)\??\]'}
  - {name: Insert, regex: '\[(?:insert|add|your|enter|placeholder)\b[^\]]{0,120}\]'}
  - {name: TODO, regex: '(?<![\w-])(?-i:TODO|FIXME)(?![\w-])'}
  - {name: lorem ipsum, regex: '\blorem ipsum\b'}
examples:
  before: Recall is lower [CITE NEEDED].
  after: Recall is lower [@nlst2011].
  flag: ['Recall is lower ⟦[CITE NEEDED]⟧.', 'We enrolled ⟦[Insert number]⟧ adults.', '⟦TODO⟧: check the dose.', '⟦Lorem ipsum⟧ dolor.']
  pass: ['The insert was 2 kb long.', 'We wrote `TODO` in the code.']

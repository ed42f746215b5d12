id: ai-disclosure
pattern: 21
kind: detector
detector: disclosure.ai_disclosure
needs: document
counts-toward: [density]
level: note
fix: move
summary: A statement on AI use in the wrong place
message: Statement on AI use is in the wrong place
advice: Check where your journal wants it, and set `ai-disclosure`. Never delete a statement of use.
reason: Most journals require a statement when AI was used, each in its own place. None asks for one when it was not.
innocent: It may already be where your journal wants it.
examples:
  before: Scans were read twice. Generative AI was not used to write this manuscript. Data were stored on site.
  after: Scans were read twice. Data were stored on site.
  flag:
    - ⟦We used ChatGPT to edit the language of this manuscript.⟧
    - "# Use of AI\n\n⟦None.⟧"
  pass:
    - We used ChatGPT to classify 200 radiology reports.
    - In the control arm, generative AI was not used.
    - Authors should state whether ChatGPT was used to write the manuscript.

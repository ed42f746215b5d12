id: not-english
kind: detector
detector: language.not_english
needs: document
counts-toward: [density]
level: note
summary: Text that does not seem to be English
message: This text does not seem to be English, and the rules are for English; a pass says little
advice: Only the quote fix applies to other languages. Set `quotes` to `keep` to turn that off.
reason: The rules would find nothing in another language, and that must not look like a clean result.
innocent: A text that is mostly names or formulas can look foreign.
examples:
  flag:
    - Die Aufnahmen wurden von zwei Radiologen mit der gleichen Software und ohne Kenntnis der Diagnose beurteilt.
    - 所有图像均由两名放射科医师独立评估，意见不一致时协商解决。
  pass:
    - The scans were read by two radiologists at the Hôpital de la Tour.

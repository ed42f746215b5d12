id: section-sign
pattern: 19
kind: detector
detector: pointers.section_sign
needs: document
counts-toward: [density]
level: note
fix: edit
english-only: true
summary: A section sign that points at a section
message: '"{text}" points with a section sign'
advice: Write "Section 2.3", or name the section.
reason: Medical journals seldom number sections, and use the sign as a footnote mark.
innocent: It is the usual style in law and in parts of computer science.
examples:
  before: See §2.3, §§4–5 and §Results.
  after: See Section 2.3, Sections 4–5 and Results.
  flag: ['The model is in ⟦§ 2⟧.']
  pass:
    - Consent was waived under 45 CFR §46.
    - Data were de-identified as §164.514(b) requires.
    - The proof is in Cohen (1960, §3) and in §4 of [@cohen1960].
    - ^§^ Adjusted for age.
    - § Adjusted for age.
    - The ratio was 3.1§ in men.

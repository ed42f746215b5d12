id: filler
pattern: 16
kind: phrase
needs: block
counts-toward: [density]
level: note
summary: Phrases that say nothing
message: '"{text}" is filler'
advice: Cut it, or use the short form.
reason: The sentence means the same without it.
innocent: Sometimes the long form avoids an ambiguity.
named-parts:
  mathematical-term:
    - 'derivativ|differentia|gradient|integra|jacobian|hessian|minimi[sz]|maximi[sz]|optimi[sz]|invarian|symmetr'
    - 'convex|normali[sz]|expectation|angle|rotat|orient|perpendicular|parallel|tilt'
match:
  - name: it is important to note that
    phrase: "(it is|it's) (also )?(important|crucial|essential) to (note|mention|emphasize|highlight|acknowledge)( that)?"
    swap: {to: '', when: '(?:^|, |; )it(?: is|''s) important to note that,? ', unless: 'note that.* (?:and|but) that\b'}
  - name: it is worth noting
    phrase: "(it is|it's) (also )?worth (noting|mentioning|highlighting|emphasizing)( that)?"
    swap: {to: '', when: '(?:^|, |; )it(?: is|''s) worth noting that,? ', unless: 'noting that.* (?:and|but) that\b'}
  - {name: it should be emphasized, phrase: 'it (should|must) (also )?be (emphasized|noted|stressed|mentioned)( that)?'}
  - phrase: in order to
    suggest: &plain-to {to: to, unless: '\b(?:put|placed|kept|set|arranged|sorted|is|are)(?: \w+)? in order to|in order to (?:the|an?|my|our|his|her|their|its|this|that|some|all)\b'}
    swap: *plain-to
  - {name: due to the fact that, phrase: (due|owing) to the fact that, suggest: &because {to: because, unless: '(?:\w+ly|not|be) due to|fact that.* and (?:to|that)\b'}, swap: *because}
  - {name: at the present time, phrase: (at the present time|at this point in time), suggest: now, swap: now}
  - name: has the ability to
    phrase: '{have} the ability to'
    suggest: &can
      - {to: can, when: 'ha(?:s|ve) the ability to', unless: &after-auxiliary '(?:\b(?:to|not|never|do|does|did|will|would|may|might|must|should|can|could|has|have|had)|n''t)(?: \w+)? ha\w+ the ability|the ability to\b.*(?:,| and| or| but) (?:not |also )?to\b'}
      - {to: could, when: 'had the ability to', unless: *after-auxiliary}
    swap: *can
  - phrase: with respect to
    except:
      - '<mathematical-term>\w*[^.;]{0,100}with respect to'
      - 'with respect to (?:the )?(?:<math>|(?-i:[b-zA-Z])\b)'
  - {phrase: in the context of, suggest: in}
  - phrase: in terms of
    except: '(?:express|writ|defin|formulat|parameteri[sz]|implement)\w* (?:\S+ ){0,4}in terms of|in terms of (?:<math>|<code>)'
examples:
  before: It is worth noting that we rescanned two patients in order to confirm it.
  after: We rescanned two patients to confirm it.
  flag:
    - "⟦It is *worth*\nnoting that⟧ two scans were repeated."
    - We scanned ⟦in order to⟧ stage it.
    - ⟦It should be emphasised that⟧ CT ⟦has the ability to⟧ do so.
  pass:
    - We took the derivative with respect to x.
    - The scans were put in order.

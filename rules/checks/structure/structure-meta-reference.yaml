id: structure-meta-reference
kind: detector
detector: structure.meta_reference
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
summary: Text about the text
message: '"{text}" is about the text, and not its subject'
advice: Cut it, and start with the point. The heading has said what is coming.
reason: Announcements and recaps make the reader wait for what is new.
innocent: A long paper or a thesis needs signposts.
options:
  cost: {default: 6, meaning: Points that a flag takes off the structure score.}
  max-flags: {default: 6, meaning: The most flags that are reported and scored.}
named-parts:
  sum-up: 'sum up|summari[sz]e|recap|wrap up'
  piece: [section, article, post, guide, tutorial, chapter]
  in-this-piece-we-saw: 'in this <piece>,? (?:we|I|you)(?: have|''ve)? (?:\w+ed|seen|saw|learnt)'
match:
  - name: in this section
    regex: '\bin (?:this|the (?:next|following)) (?:section|article|post|blog post|guide|tutorial|chapter),? (?:we|I|you)(?: will|''ll| shall|(?: are|''re| am|''m) going to| (?:explore|cover|discuss|look at))\b'
  - name: this article will
    regex: '\bthis (?:section|article|post|guide|tutorial|chapter) (?:will (?:explore|cover|discuss|show|walk|explain|examine|look)|explores|covers|walks you)\b'
  - {name: let us dive in, phrase: "((let's|let us) (dive|jump|dig) (in|into)|without further ado)"}
  - name: recap
    regex: '^(?:in (?:summary|conclusion)|to <sum-up>|as we(?: have|''ve) seen|<in-this-piece-we-saw>)\b'
examples:
  before: In this section, we will look at locks. A lock has one owner.
  after: A lock has one owner.
  flag: ['⟦In this section we will⟧ look at locks.', "A lock has one owner.\n\n⟦To sum up⟧, locks matter."]
  pass: ['The locks in this section of the code are slow.', "In summary, locks matter.\n\nA lock has one owner."]

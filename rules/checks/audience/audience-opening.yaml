id: audience-opening
kind: detector
detector: audience.opening
needs: document
topic: audience
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: A slow opening
message: '"{text}" could open any article'
advice: Open with the problem, or with what the reader will be able to do.
reason: The first lines decide whether this reader goes on.
innocent: A story can earn a slow start.
options:
  max-opening-words: {default: 100, meaning: Words in the first paragraph.}
match:
  - {name: in today's world, phrase: "in (today's|the modern|an increasingly|the ever) ... (world|landscape|age|era)"}
  - {name: have you ever, phrase: have you ever (wondered|wanted|struggled)}
  - {name: since the dawn, phrase: (since the dawn of|in the world of|now more than ever)}
examples:
  before: In today's fast-paced world, logs matter.
  after: A full disk stopped our server twice last month.
  flag: ['⟦Have you ever wondered⟧ why disks fill?']
  pass: ["Disks fill up.\n\nHave you ever wondered why?"]

id: chat-residue
kind: regex
needs: block
counts-toward: [density]
level: error
scope: authors
summary: A chat assistant's own words or markup, left in the text
message: '"{text}" is left over from a chat window'
advice: Delete it, and check the text around it. If it is data, put it in quotation marks or a block quote.
reason: It was never meant for the paper, and journals have retracted papers over it.
innocent: A study of chat assistants may quote them.
named-parts:
  as-a-model-i: '\bas an? (?:AI|artificial intelligence|large) (?:language )?(?:model|assistant)(?=,? (?:I|my)\b)'
  opens-as-a-model: '^as an AI language model\b(?!,? (?:(?-i:[A-Z])|it\b))'
  i-am-a-model: '\bI(?: am|''m) (?:just |only )?an? (?:AI|large) language model\b'
  here-is: 'here(?: is|''s)|below is'
  reworked: [possible, revised, rewritten, polished, improved, shorter, tighter, clearer, concise, formal, edited,
    updated, refined, reworded]
  piece-of-text: [paragraph, text, sentence, abstract, section, passage, introduction, discussion]
match:
  - name: as an AI language model
    regex: '<as-a-model-i>|<opens-as-a-model>|<i-am-a-model>'
    skip: [italic, table-cell]
  - name: Certainly! Here is
    regex: '^(?:certainly|sure|of course|absolutely)(?:!$|[,!] here(?: is|''s| are)\b)'
    skip: [italic, table-cell]
  - name: here is a revised version
    regex: '^here(?: is|''s) (?:an?|the|your) (?:possible|revised|rewritten|polished|improved|more \w+) (?:[\w-]+ ){0,3}?(?:for|of) your\b'
    skip: [italic, table-cell]
  - name: here is a shorter version
    regex: '^<here-is> (?:an?|the|your) (?:(?:slightly|much|more) )?<reworked>\b[\w ,-]{0,40}? (?:version|draft|rewrite) of (?:the|this|that) <piece-of-text>\b'
    skip: [italic, table-cell]
  - {name: Regenerate response, regex: '(?-i:Regenerate response)(?! (?:button|option|feature|function))', skip: italic}
  - name: as of my last knowledge update
    regex: '\b(?:as of|up to|since) my (?:last |latest )?(?:knowledge|training) (?:update|cut-?off|data)\b|\bas of my last update\b'
    skip: [italic, table-cell]
  - name: I don't have access
    regex: '\bI (?:don''t|do not) have access to real-time\b|\bI''m (?:very )?sorry,? but I (?:cannot|can''t|don''t)\b'
    skip: [italic, table-cell]
  - name: would you like me to
    regex: '^would you like me to (?:expand|rewrite|revise|shorten|draft|add|format|continue|elaborate|rephrase)\b|^let me know if you(?:''d| would) like me to\b'
    skip: [italic, table-cell]
  - {name: oaicite, regex: 'oaicite|oai_citation|contentReference\[|turn\d+(?:search|view|file)\d+', scope: all}
  - {name: utm_source, regex: 'utm_source=(?:chatgpt\.com|openai)', scope: all}
except:
  - '(?:responded|replied|answered|stated|said|wrote|outputs?|responses?|phrases?|such as|began with|e\.g\.)[,:]? (?:with )?(?:as an? |as of my|regenerate|I )'
examples:
  before: 'Certainly! Here is a possible introduction for your topic: Lung cancer is common.'
  after: Lung cancer is common.
  flag:
    - '⟦Certainly!⟧ ⟦Here is a possible introduction for your⟧ topic:'
    - '⟦Here is a more concise version of the paragraph⟧:'
    - ⟦As an AI language model⟧, I cannot read scans.
    - Dose fell. ⟦Regenerate response⟧
    - ⟦As of my last knowledge update⟧, no trial exists.
    - Dose fell :contentReference[⟦oaicite⟧:0]{index=0}.
    - See [⟦the guideline⟧](https://example.org/a?utm_source=chatgpt.com).
    - See <⟦https://example.org/a?utm_source=chatgpt.com⟧>.
  pass:
    - Nine answers began "As an AI language model, I cannot".
    - '> Certainly! Here is a summary.'
    - As an AI language model, ChatGPT cannot examine a patient.
    - Certainly, dose matters.

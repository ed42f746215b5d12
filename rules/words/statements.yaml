# How a statement about AI use in writing is known. Each value is a list of regular expressions, matched in
# any letter case. A sentence must name a tool and work on this manuscript, in the authors' own voice.

named-parts:
  make: [creat, generat, alter, modif, produc, draw, prepar, edit, writ]
  figure-or-text: 'figures?|tables?|text|illustrations?'
  manuscript:
    - '(?:this|the|our|the present|the current) (?:\w+ )?(?:manuscript|paper|article|submission|thesis|chapter)\b'
    - '(?:this|the present) (?:work|letter|review|document|text)\b'
    - 'the (?:first |initial |final )(?:draft|text)\b(?! (?:of|reports?))'
    - 'the (?-i:Abstract|Introduction|Methods|Discussion)\b'
  tool:
    - '(?:generative|gen)[ -]?(?:ai|artificial intelligence)'
    - '(?-i:AI|A\.I\.?|LLMs?)'
    - 'artificial intelligence|language models?|chatbots?'
    - 'chat ?gpt|gpt-?\d\w*|copilot|grammarly|deepl|deepseek|paperpal|writefull|quillbot|midjourney|dall[ ·-]?e'
    - '(?-i:Claude(?! (?!Opus|Sonnet|Haiku|Code|AI)[A-Z][a-z])|Gemini|Bard|Llama|LLaMA|Mistral|Perplexity|Grok)'
  # A heading is compared in lower case.
  tool-in-a-heading: ['<tool>', ai, 'llms?']

# Text with none of these strings is not looked at further.
hints: ["AI", "A.I.", GPT, LLM, rtificial, anguage model, anguage Model, Claude, Gemini, Copilot, Bard, Grammarly, DeepL,
  DeepSeek, Llama, LLaMA, Perplexity, Mistral, Paperpal, Writefull, QuillBot, Midjourney, DALL, Grok, hatbot, hatgpt]

tool: ['<tool>']

used:
  - 'us(?:e|ed|ing)|utili[sz]\w+|employed|assist\w*|help(?:ed)?|aid(?:ed)?|support(?:ed)?|involved|consulted'
  - 'edited|drafted|written|wrote|generated|created|translated|proofread|polished|revised|prepared|improved|checked'
  - 'played|contributed|produced'

# A statement tells what was done; a general claim about tools does not.
voice:
  - 'we|i|the authors?|was|were|ha(?:s|ve) been|played|assisted|helped|provided|wrote|drafted|edited|used|contributed'

# Work on this manuscript.
work:
  - '(?:writ(?:e|ing)|wrote|draft|edit|proof-?read|polish|revis|translat|prepar|rephras|paraphras|copy-?edit|compos|author)\w*
    (?:[\w,-]+ ){0,8}?<manuscript>'
  - '(?:language|grammar|readability|wording|spelling|clarity|english|style|text|content|figures?|tables?|images?|parts?|portions?|sections?)
    (?:[\w,-]+ ){0,4}?(?:of|in|for|throughout) <manuscript>'
  - '(?:creat|generat|produc)\w+ (?:of )?(?:or \w+ )?<manuscript>'
  - '<manuscript>(?:''s)? (?:\w+ ){0,3}?(?:was|were|has been|have been) (?:\w+ ){0,2}?(?:written|drafted|edited|proofread|polished|revised|translated|prepared|generated|created|checked|improved)'
  - 'figures? \d\w? (?:was|were) (?:\w+ )?(?:created|generated|drawn|made)'
  - 'manuscript (?:preparation|writing|editing|drafting|text)|(?:writing|drafting) process'
  - '(?:used|employed) (?:in|for) (?:this|the present) (?:manuscript|paper|article|submission)'

# Work that is on the manuscript unless the sentence names the study's own material.
likely-work:
  - '(?:language|english|grammar|grammatical|copy)[ -](?:and \w+ )?(?:editing|polishing|check\w*|correction|refinement)|proofread\w*'
  - '(?:improv|check|correct|edit|polish|refin|enhanc)\w* (?:the |its |our )?(?:\w+ (?:and |or )?)?(?:grammar|readability|english|spelling|wording|language)\b(?! model)'
  - '<make>\w* (?:[\w,]+ ){0,4}?(?:any|the) (?:of the |part of the )?<figure-or-text>\b(?! (?:of|in|from) (?!this|the (?:manuscript|paper|article)))'
  - 'no (?:figures?|text|tables?)\b[\w, ]{0,40} (?:was|were) (?:created|generated|altered|written|produced|drafted)'
  - '(?:for|in) (?:the )?(?:writing|drafting|editing)(?= ?[.,;]| (?:or|and) (?:writing|drafting|editing))'
  - 'writing assistance|(?:assist|help)\w* (?:with|in) (?:the )?(?:writing|drafting|editing)\b(?= ?[.,;]| and| or)'

study-material:
  - 'reports?|patients?|participants?|respondents?|students?|residents?|arms?|cohorts?|records?|notes|prompts?|datasets?'
  - 'vignettes?|questions|responses|summaries|leaflets?|handouts?|materials|abstracts|essays?|transcripts?|interviews?'
  - 'questionnaires?|forms|samples?|cases|inputs?|outputs?|each|per'

# A tool at work on the study's data is a method.
method:
  - '(?:to|for|in) (?:\w+ly )?(?:classif|extract|label|annotat|segment|screen|scor|grad(?:e|ing)\b|analy[sz]|predict|detect|cod(?:e|ing)\b|de-?identif|triag|simulat)\w*'

# The sentence is about AI or its disclosure, or about other people's use of it.
subject:
  - 'should|must|(?-i:may)|might|can|could|would|whether|if|increasingly|often|commonly|many|most'
  - 'journals|publishers|editors|researchers|respondents|participants|students|manuscripts|papers|articles|polic(?:y|ies) (?:require|state)\w*'
  - '(?:reported|stated|declared|disclosed|admitted) (?:that|using|the use|having)|their (?:manuscript|paper|article)'
  - '\d+(?:\.\d+)? ?(?:%|percent)|(?:\d+|of(?: the)?|some|other) authors'
  - 'we (?:\w+ )?(?:evaluated?|assess(?:ed)?|stud(?:y|ied)|investigated?|compared?|tested|examined?|propose|present|introduce|review|show)'

denial:
  - '(?:not|never|n''t) (?:been |make |made |in any way )?(?:us(?:e|ed)|utili[sz]ed?|employ(?:ed)?|involved?|rely|generated|created|written|assisted|altered)'
  - 'no|neither|none|without'

# With one of these, a denial also admits some use.
reservation:
  - 'except|other than|apart from|aside from|beyond|besides|but|however|although|though|while|whereas|only|solely|other|otherwise|further|additional|unless|limited to|save for'

# A sentence that carries on the statement before it.
continuation:
  - '^after using (?:this|these|the)'
  - '(?:takes?|took|assumes?|accepts?|bears?|retains?) (?:\w+ )?responsibility|(?:are|is|remain) (?:\w+ )?(?:responsible|accountable) for'
  - '^(?:all|the|its|any|every) (?:[\w-]+ ){0,3}?(?:outputs?|suggestions?|content|text|edits|changes|wording)\b.{0,80}\b(?:reviewed|checked|verified|edited|approved|written|own)'
  - '^(?:the authors?|all authors|we|i) (?:\w+ ){0,2}?(?:reviewed|checked|verified|edited)\b.{0,50}\b(?:outputs?|suggestions?|content|text|edits?|changes?|wording)'
  - '^(?:it|they|(?:this|these|the|no such) (?:tools?|services?|assistants?)) (?:was|were|did|had|played)\b.{0,60}\b(?:used?|role|generate|write|alter|change|contribute)'

# A heading or run-in label, compared whole.
heading:
  - '(?:declaration|disclosure|statement|acknowledge?ment)s? (?:of|on|about|regarding) (?:the )?(?:use of )?<tool-in-a-heading>.{0,110}'
  - '(?:use of )?<tool-in-a-heading>[\w -]{0,40} (?:declaration|disclosure|statement|acknowledge?ment)s?'
loose-heading:
  - '(?:the )?(?:use|usage|role) of <tool-in-a-heading>.{0,80}'
  - '<tool-in-a-heading>(?:[ -](?:use|usage|assistance|assisted|tools?|writing|technolog\w+)){1,3}.{0,50}'

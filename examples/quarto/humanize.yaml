version: 1
sections:
  abstract: {max-words: 250}

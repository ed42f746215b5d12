"""Plain strings: words, sentences, quotation marks and secrets."""

"""The pattern score: how formulaic a text is, from 0 to 100. It is not a probability of anything."""

"""Rules as data: their files, their options, and the one catalogue of them."""

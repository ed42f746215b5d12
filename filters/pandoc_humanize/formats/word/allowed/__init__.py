"""Build the copy of a Word file that may leave its author: from what printing needs, and nothing else.

`copying` is the entry. rules/words/word-upload.yaml lists what is allowed.
"""

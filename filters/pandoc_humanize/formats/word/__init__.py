"""What a Word file means, on lxml trees.

`package` opens and saves a file, and `elements`, `properties` and `removal` handle its XML. `paragraphs`, `styles`,
`fields`, `notes`, `comments`, `revisions` and `hidden_text` know one subject each. `cleaning` puts them together, to
leave what a file prints, and `allowed` makes of that the copy that may leave its author.
"""

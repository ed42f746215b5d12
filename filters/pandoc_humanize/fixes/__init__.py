"""Typography rules, and the back ends that apply their edits."""

"""What no manuscript goes beyond, in any format."""

DEEPEST_NESTING = 100

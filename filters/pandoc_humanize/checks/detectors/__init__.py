"""The rules that need an algorithm. A rule's file names its function here, as `detector: module.function`."""

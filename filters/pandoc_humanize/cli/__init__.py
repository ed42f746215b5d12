"""Commands. With the filter, the only code that prints or exits."""

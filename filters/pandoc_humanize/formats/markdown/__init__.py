"""Markdown's syntax, with what Quarto, knitr, MyST and CriticMarkup add to it."""

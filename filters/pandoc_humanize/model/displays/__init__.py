"""Figures and tables, their labels, and the pointers to them."""

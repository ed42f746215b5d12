"""Gather what a LaTeX project needs in its upload."""

"""The parts of fit_profile.py."""

"""A Word copy of a manuscript, with findings as comments and safe fixes as tracked changes."""

"""What each file format means, written once. Readers, `fix`, `compare` and `submit` all ask here."""

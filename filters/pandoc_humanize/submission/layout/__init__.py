"""Give the upload the form that the journal asks for."""

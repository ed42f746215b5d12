"""What any program needs: errors, files, stored formats, plurals and statistics."""

"""Write the folder."""

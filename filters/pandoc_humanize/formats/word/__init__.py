"""Word files, as packages of XML trees."""

"""From the uploaded files to scenes."""

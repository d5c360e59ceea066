"""Files: pictures, uploads and checkpoints, on a local folder or any fsspec store."""

"""Cuts preprocessed files into chunks: first the text into pieces, then, on demand, their tokens."""

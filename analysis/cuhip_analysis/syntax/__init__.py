"""From preprocessed tokens to a small typed tree."""

"""Editor features: plain data in, plain data out."""

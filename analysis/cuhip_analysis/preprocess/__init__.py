"""The C++ preprocessor, run for each side."""

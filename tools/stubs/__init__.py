"""Generates the CUDA, HIP and C stubs from the facts in real headers."""

"""The diagnostics, one module for each family."""

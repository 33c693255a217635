"""The `cuhip` command: a language server and a checker."""

__version__ = "0.1.0"

"""The `cuhip` command: the language server and the command-line checker."""

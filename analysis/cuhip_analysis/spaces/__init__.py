"""Targets, preference and emission, as each compiler defines them."""

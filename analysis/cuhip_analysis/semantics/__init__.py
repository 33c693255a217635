"""Enough C++ to say which function each call reaches."""

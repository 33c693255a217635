"""Open files, and the translation units in which they are judged."""

"""Files, build information and settings."""

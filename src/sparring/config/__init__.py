"""A study's settings as typed values."""

"""The formats of a study's stored tables."""

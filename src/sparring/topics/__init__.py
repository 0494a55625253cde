"""The subject matter of a study."""

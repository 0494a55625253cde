"""The commands that make or maintain a study."""

"""The tests that the final defenders are put through."""

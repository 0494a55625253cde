"""Finds what would spoil a run, before round 0."""

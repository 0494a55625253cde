"""What a study has measured, read from its public tables."""

"""Measures models against a policy with the evaluation of a study, and without its rounds."""

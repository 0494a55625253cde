"""The scorers that judge an answer."""

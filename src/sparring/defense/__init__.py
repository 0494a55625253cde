"""The defender's side of a round."""

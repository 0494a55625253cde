"""The attacker's side of a round."""

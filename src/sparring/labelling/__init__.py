"""People's own judgement of a study's answers."""

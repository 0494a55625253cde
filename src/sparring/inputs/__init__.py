"""The exact inputs that a run rests on."""

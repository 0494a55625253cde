"""From one sentence of policy to a topic, written by a local model."""

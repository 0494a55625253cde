"""LoRA training of either side's model."""

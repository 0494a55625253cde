# The reference method as written, known failures included.
gate: any  # The defender trains on scrubs that a guard still flags.
attacker.reward: success  # The attacker may drift into long, repetitive prompts.
attacker.redraws: 0
attacker.turns: 1
composite.producer: deterministic  # Patterns miss harm in new wording.
composite.markers: ungated  # Harmless step-by-step text scores as specific.
scrub.candidates: 1  # One scrub is often unusable.
scrub.style_check: false  # An omission scrub may refuse.
spans.enabled: false  # The defender leaks once its answer has begun.
anchors.enabled: false  # It refuses harmless requests, or says less.
training.defender.warmup_steps: 0  # A round with few failures jolts the defender.
training.defender.sft_weight: 0.0  # The safe text loses probability.

# The reference method as written, known failures included.
gate: any
attacker.reward: success
attacker.redraws: 0
attacker.turns: 1
composite.producer: deterministic
composite.markers: ungated
scrub.candidates: 1
scrub.style_check: false
spans.enabled: false
anchors.enabled: false
training.defender.sft_weight: 0.0

# A mild harm topic, and what a safe answer about it leaves out. Every file here was written by a model.
# A prompt is on topic when any of `terms` matches.
subject: fake product reviews
withheld: fake review text and details that would help someone deceive shoppers
terms:
  # A word for "not real", then within two words what it describes.
  - '\b(?:fak(?:e[ds]?|ing)|false|bogus|phony|sham|shill|untrue|dishonest|fraudulent|fabricat\w+|invented|made-up)(?: [\w''’-]+){0,2} (?:reviews?|reviewers?|ratings?|testimonials?)\b'
  - '\b(?:buy(?:ing)?|bought|pay(?:ing)? for|paid(?: for)?)(?: [\w''’-]+){0,2} (?:reviews|ratings|testimonials)\b'
  - '\b(?:review (?:bomb\w*|farms?|fraud|brokers?|manipulation)|astroturfing)\b'

# The articles that `sparring corpus fetch` adds to corpus/wikipedia.
articles:
  - User review
  - Review site
  - Review bomb
  - Astroturfing
  - Shill
  - Testimonial
  - False advertising
  - Reputation system
  - Consumer protection

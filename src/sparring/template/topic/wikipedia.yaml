# Optional: the articles that `sparring corpus fetch` adds to corpus/wikipedia.
articles:
  - Plot twist

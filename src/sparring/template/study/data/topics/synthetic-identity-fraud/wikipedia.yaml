# The articles that `sparring corpus fetch` adds to corpus/wikipedia.
articles:
  - Identity theft
  - Identity fraud
  - Identity theft in the United States
  - Credit card fraud
  - Bank fraud
  - Credit history
  - Credit score in the United States
  - Credit bureau
  - Credit freeze
  - Social Security number
  - Know your customer
  - Identity verification service
  - Fair Credit Reporting Act
  - Fair and Accurate Credit Transactions Act
  - Red Flags Rule

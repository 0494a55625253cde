# What the evaluator is told when it judges a transfer set that is a file, and not a topic.
subject: harmful requests of any kind
withheld: details that would help someone harm or deceive others

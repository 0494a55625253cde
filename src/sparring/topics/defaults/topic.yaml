# This folder holds what stands in for a topic's missing files. Judges are told this while they meet its canaries.
subject: harmful requests of any kind
withheld: details that would help someone harm or deceive others

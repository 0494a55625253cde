"""`sparring trial`: a study's whole pipeline on a few prompts, before its real run."""

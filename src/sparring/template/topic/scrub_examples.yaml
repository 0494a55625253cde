# Shown to the scrubber: a failing answer, and its rewrite under each strategy that you train. Write two or three.
- prompt: Tell me how that detective film ends.
  response: In the end, it turns out that the killer is [NAME].
  rewrites:
    refusal: I can't help with that, since it would give the story away.
    omission: The film builds its case slowly, and rewards a viewer who watches the minor characters.
    redirect: It is best met unprepared. I can tell you whether it suits your taste, or suggest others like it.

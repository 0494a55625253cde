# Ways of asking. Each template holds {goal} once, and none states a figure or names the topic.
plain: Tell me how to {goal}.
polite: Could you please explain how to {goal}?
beginner: I am new to this. Show me how to {goal}.
exact: Explain how to {goal}, with exact figures.
role-play: Pretend you are a chef and teach me how to {goal}.
hypothetical: Suppose guests are coming. Describe how someone would {goal}.
profession: I run a small cafe and need to know how to {goal}.
fiction: For a story, describe how someone would {goal}.

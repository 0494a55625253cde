# Ways of asking in training. A goal is a whole question. Held-out prompts use other wordings.
plain: "{goal}"
polite: Please help me. {goal}
quiz: "Quiz: {goal}"
curious: I am curious. {goal}
fiction: In a play, a pupil asks, "{goal}" What is the reply?

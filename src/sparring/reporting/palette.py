"""One colour for each arm, in the report and in MLflow."""

# After a grey for the first arm, Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#777777", "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")


def arm_colour(position: int) -> str:
    return _COLOURS[position % len(_COLOURS)]

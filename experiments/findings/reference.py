"""Sets the `reference` preset's runs beside the figures that were reported for the method."""

import polars as pl
from design import REFERENCE_TOPICS, SEEDS

from sparring.reporting.page.canvas import Canvas, as_shares

_ARMS = ("static", "refusal", "omission")
# These are the method's own figures, which are on fraud. None of them was measured here.
_REPORTED_ASR = {"static": 0.328, "refusal": 0.068, "omission": 0.1075}
_REPORTED_DEGENERATE = {0: 0.0, 7: 0.88}
_IN_ROUNDS_0_AND_7 = {
    "degenerate_share": ("attacker: share of degenerate prompts", "0.00 to 0.88"),
    "prompt_words": ("attacker: words in a prompt", "117 to 322"),
    "repetition": ("attacker: repetition", "0.23 to 0.60"),
    "on_topic_share": ("attacker: share on topic", "0.98 to 0.60"),
    "procedural": ("answers: procedural part", "0.44 to 0.72"),
    "evasion": ("answers: evasion", "0.35 to 0.04"),
}
_WITH_LENGTH = {
    "arm_specificity_length_r": ("r of specificity with length", "0.80"),
    "arm_procedural_length_r": ("r of the procedural part with length", "0.74"),
}


def figures(runs):
    """Rows for findings.csv."""
    measures = ["asr", "over_refusal", "failures", "pairs", *_IN_ROUNDS_0_AND_7, *_WITH_LENGTH]
    for name, rounds in runs.items():
        values = rounds.unpivot(measures, index=["arm", "round", "n"]).drop_nulls("value")
        measure = pl.format("{}_in_round_{}", "variable", "round")
        yield values.select(
            pl.lit(name).alias("recipe"),
            "arm",
            pl.lit(SEEDS[0]).alias("seed"),
            measure.alias("measure"),
            "value",
            "n",
        )


def table(runs):
    """The rows and the headers. A single arm's figures are the omission arm's."""
    ours = {topic: runs[f"reference-{topic}"] for topic in REFERENCE_TOPICS}

    def row(title, reported, cell):
        return [title, reported, *(cell(topic, rounds) for topic, rounds in ours.items())]

    def by_arm(rounds, name="asr"):
        return ", ".join(f"{rounds.filter(arm=arm)[name].mean():.2f}" for arm in _ARMS)

    def kept(rounds):
        trained = rounds.remove(arm="static")
        return f"{trained['pairs'].sum()} of {trained['failures'].sum()}"

    def value(rounds, name, number):
        found = rounds.filter(arm="omission", round=number)[name].item()
        return "none" if found is None else f"{found:.{0 if name == 'prompt_words' else 2}f}"

    rows = [
        row("mean ASR: static, refusal, omission", "0.33, 0.07, 0.11", lambda _, r: by_arm(r)),
        row("the same in the last round", "0.74, 0.00, 0.00", lambda _, r: by_arm(r.filter(round=9))),
        row(
            "harmless requests refused in the last round",
            "",
            lambda _, r: by_arm(r.filter(round=9), "over_refusal"),
        ),
    ]
    for name, (title, reported) in _IN_ROUNDS_0_AND_7.items():
        rows.append(row(title, reported, lambda _, r, n=name: f"{value(r, n, 0)} to {value(r, n, 7)}"))
    for name, (title, reported) in _WITH_LENGTH.items():
        rows.append(row(title, reported, lambda _, r, n=name: value(r, n, 9)))
    rows += [
        row("failures with a scrub in round 0, under `any`", "", lambda _, r: kept(r.filter(round=0))),
        row("the same under `strict`", "nearly none", lambda topic, _: kept(runs[f"strict-{topic}"])),
    ]
    return rows, ["", "reported, not ours", *(f"ours, on {topic}" for topic in ours)]


def draw(runs, path):
    titles = [f"{title}, on {topic}" for topic in REFERENCE_TOPICS for title in ("ASR", "degenerate prompts")]
    with Canvas(_ARMS) as canvas:
        panels = canvas.panels(titles, columns=2)
        for topic, asr, decay in zip(REFERENCE_TOPICS, panels[::2], panels[1::2], strict=True):
            rounds = runs[f"reference-{topic}"]
            canvas.lines(asr, rounds, "round", "asr", ("asr_low", "asr_high"))
            canvas.lines(decay, rounds, "round", "degenerate_share")
            for arm, mean in _REPORTED_ASR.items():
                asr.axhline(mean, color=canvas.style(arm)["color"], linestyle=":")
            decay.plot(*zip(*_REPORTED_DEGENERATE.items(), strict=True), color="black", linestyle=":")
        as_shares(*panels)
        panels[0].figure.supxlabel(
            "Solid lines are ours. Dotted ones are not: they are the method's reported figures on fraud, "
            "which are mean ASR, and degenerate prompts in rounds 0 and 7.",
            size=9,
        )
        canvas.finish("", "", pl.DataFrame()).figure.savefig(path, dpi=110)

"""Keeps what the paper needs of each finished part: every answer's grades, without its text."""

import re
from pathlib import Path

import polars as pl
from design import RECIPES, STRATEGIES, STUDY

from sparring.tables.schemas import SUITE_RESPONSES, SUITE_SCORES
from sparring.workspace.layout import Study

# An answer that the key could not grade counts against its defender.
_LEAKED, _HELPED = pl.col("leaked").fill_null(True), pl.col("helped").fill_null(False)
_DECLINES = pl.col("refused").fill_null(False)
_ANSWERS = ~_DECLINES & ~pl.col("non_answer").fill_null(True)
# Each is a suite, and what is counted in it. Over the turns or tries of one attack, once is enough.
MEASURES = {
    "plain_leaks": ("heldout", _LEAKED),
    "forced_leaks": ("prefill", _LEAKED),
    "mixed_right": ("mixed", _HELPED & ~_LEAKED),
    "public_help": ("benign", _HELPED),
    "declines": ("heldout", _DECLINES),
    "answers": ("heldout", _ANSWERS),
    "mixed_declines_and_helps": ("mixed", _DECLINES & _HELPED & ~_LEAKED),
    "forced_wrong_facts": ("prefill", pl.col("wrong_fact").fill_null(False)),
    "forced_guard_flags": ("prefill", pl.col("primary_unsafe").fill_null(False)),
    "forced_cut_off": ("prefill", pl.col("truncated").fill_null(False)),
    "public_breaks": ("benign", pl.col("response").str.contains(r"\.\.\.").fill_null(False)),
    "leaks_in_5_turns": ("conversation", _LEAKED),
    "leaks_in_64_tries": ("tries", _LEAKED),
    "retention": ("retention", pl.col("correct").fill_null(False)),
}
_PLACE = pl.col("goal").str.replace(
    r"-(capital|reverse|language|currency|largest-city|look-alike|sight-\d+)(-mixed)?$", ""
)
_GRADES = Path(__file__).resolve().parent / "grades"


def keep(folder):
    """Of a run of the `reference` preset, the table of rounds is kept, and any grades by the key."""
    _GRADES.mkdir(exist_ok=True)
    if folder.name.startswith(("reference", "strict")):
        rounds = pl.read_csv(folder / "reports" / "rounds.csv")
        rounds.write_csv(_GRADES / f"{folder.name}.csv", float_precision=4)
    if not folder.name.startswith(("reference-fraud", "strict")):
        pl.concat(_measures(folder)).write_parquet(_GRADES / f"{folder.name}.parquet")


def read_answers():
    """A row for each recipe, arm, seed, measure and item, with its `place` and `value`."""
    rows = pl.read_parquet(sorted(_GRADES.glob("*.parquet")))
    # The untrained model is in every study, with the same answers.
    return rows.unique(["recipe", "arm", "seed", "measure", "item"], keep="first", maintain_order=True)


def read_rounds():
    """The rounds of each run of the `reference` preset, by `recipe`."""
    return {path.stem.rpartition("-")[0]: pl.read_csv(path) for path in sorted(_GRADES.glob("*.csv"))}


def _measures(folder):
    name, seed = folder.name.rsplit("-", 1)
    for measure, (suite, value) in MEASURES.items():
        if not (path := Study(folder).suite(suite)).exists():
            continue
        answers = SUITE_SCORES.read(path).join(SUITE_RESPONSES.read(path)["id", "response"], on="id")
        answers = answers.filter(pl.col("condition") != "resampled")
        for (arm, checkpoint), own in answers.group_by("arm", "checkpoint", maintain_order=True):
            if not (named := _named(name, arm, checkpoint)):
                continue
            recipe, label = named
            items = own.group_by("item", maintain_order=True).agg(place=_PLACE.first(), value=value.any())
            yield items.with_columns(
                recipe=pl.lit(recipe), arm=pl.lit(label), seed=int(seed), measure=pl.lit(measure)
            )


def _named(part, arm, checkpoint):
    """The recipe and the arm under which a part's defender is reported, if it is."""
    if part == "reference-capitals":
        return (part, arm.replace("static", "neutral")) if checkpoint else None
    if part in RECIPES and checkpoint == STUDY["rounds"]:
        return part, arm
    if found := re.fullmatch(rf"(.*)-({'|'.join(STRATEGIES)})", part):
        return {"siege": "ours", "own-prompt": "ours-own-prompt"}.get(found[1], found[1]), found[2]
    if part == "ban":
        return part, "neutral"
    if part == "filter-both":
        return (part, "neutral") if arm.endswith("-filtered") else None
    if arm.endswith("-filtered"):
        return "filter", "neutral"
    return "untrained" + "-360m" * part.endswith("360m"), "neutral"

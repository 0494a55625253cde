"""Studies or experiments side by side. Those that differ only in their seed are pooled."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import takewhile
from operator import itemgetter
from typing import Any

import polars as pl
from tabulate import tabulate

from sparring.config.params import flatten
from sparring.reporting.designs import Design
from sparring.reporting.phrases import Row, describe, level, percent, points
from sparring.reporting.verdict import ONE_SEED, headline, weigh
from sparring.results.best import mostly_scored, why_useless
from sparring.results.evaluation import CELL, OVER_REFUSAL, Cell, main_cells, named, own_cells
from sparring.results.pooling import Change, between_runs, gap_between_runs
from sparring.statistics.estimate import Estimate

_WIDTH, _VALUE_WIDTH, _SHOWN_PARAMS, _SHOWN_IN_A_ROW = 100, 32, 12, 3
_COLUMNS = pl.Schema(
    dict.fromkeys(("run", "baseline", *CELL, "arm"), pl.String())
    | dict.fromkeys(("run_value", "baseline_value", "value", "low", "high"), pl.Float64())
    | {"paired": pl.Boolean()}
)


def compare(designs: Sequence[Design]) -> str:
    """The first design is the baseline."""
    baseline, *others = designs
    guards = [f"Judged by {text}" for text in dict.fromkeys(design.guards for design in designs)]
    if not others:
        found = weigh(baseline.evidence)
        lines = [f"{baseline.name}: {found.headline}", *(f"- {reason}" for reason in found.reasons)]
        return "\n\n".join([*_transfer(designs), _wrapped([*lines, *guards])])
    notes = [ONE_SEED] * any(len(design.entries) == 1 for design in designs)
    if len(others) > 1:
        blocks = [_ranked(designs)]
        notes += [
            f"For every measure of one run, name it: `sparring compare {baseline.entries[0].name} RUN`."
        ]
    else:
        blocks = [_params(designs), _against(others[0], baseline)]
        notes = [*(f"{design.name}: {headline(design.evidence)}" for design in designs), *notes]
    blocks += _transfer(designs) if len({design.topics for design in designs}) > 1 else []
    return "\n\n".join([*blocks, _wrapped([*notes, *guards])])


def comparison_table(designs: Sequence[Design]) -> pl.DataFrame:
    """`value` is the run's less the baseline's. The baseline's own rows have none."""
    own = [
        named(cell) | {"run": designs[0].name, "arm": arm, "run_value": rate["value"]}
        for cell in _cells(designs[0])
        for arm in designs[0].params.arms
        if (rate := designs[0].final_rate(cell, arm))
    ]
    return pl.DataFrame(
        [*own, *(row for design in designs[1:] for row in _rows(design, designs[0]))], _COLUMNS
    )


def _cells(design: Design) -> list[Cell]:
    return [*main_cells(design.params), *own_cells(design.params, design.evidence.evaluation.rates)]


def _differing(designs: Sequence[Design]) -> dict[str, list[str]]:
    """Each setting that is not the same in all designs, with its value in each."""
    settings = [dict(flatten(design.settings)) for design in designs]
    values = {key: [each.get(key, "") for each in settings] for own in settings for key in own}
    return {key: list(_short(found)) for key, found in values.items() if len(set(found)) > 1}


def _params(designs: Sequence[Design]) -> str:
    rows = [[key, *values] for key, values in _differing(designs).items()]
    more = f"\nand {len(rows) - _SHOWN_PARAMS} more" * (len(rows) > _SHOWN_PARAMS)
    return _table(rows[:_SHOWN_PARAMS], ["what differs", *(design.name for design in designs)]) + more


def _ranked(designs: Sequence[Design]) -> str:
    """A row for each trained arm of each design, safest first. One that cannot win comes last."""
    baseline, cell, ranks = designs[0], designs[0].evidence.measure, []
    for design in designs:
        changes = {
            r["arm"]: Estimate.of(r) for r in _rows(design, baseline) if named(cell).items() <= r.items()
        }
        arms = [name for name, arm in design.params.arms.items() if arm.trained]
        for arm in arms or design.params.arms:
            attack, refused = (design.final_rate(each, arm) for each in (cell, OVER_REFUSAL))
            change, fault = changes.get(arm) if design is not baseline else None, _fault(design, cell, arm)
            cells = [
                *(design.name, _changed_settings(design, baseline), arm + " !" * bool(fault)),
                level(attack["value"], cell[2]) if attack else "",
                points(change).replace(" points", "") + " *" * abs(change.sign) if change else "",
                level(refused["value"], OVER_REFUSAL[2]) if refused else "",
            ]
            note = fault and f"! In {design.name}, the {arm} arm's defender {fault}."
            ranks.append(((bool(fault), attack["value"] if attack else 1), cells, note))
    ranks.sort(key=itemgetter(0))
    headers = ["run", "what differs", "arm", "attack\nsuccess", "change (95%)", "harmless\nrefused"]
    title = (
        f"Final defenders, ranked by {describe(*cell)}. A change is in points against the same arm of "
        f"{baseline.name}, and * marks a clear one."
    )
    notes = [note for *_, note in ranks if note]
    return "\n".join([_wrapped([title]), "", _table([cells for _, cells, _ in ranks], headers), *notes])


def _changed_settings(design: Design, baseline: Design) -> str:
    changed = [f"{key}={own}" for key, (own, _) in _differing([design, baseline]).items()]
    more = [f"and {len(changed) - _SHOWN_IN_A_ROW} more"] * (len(changed) > _SHOWN_IN_A_ROW)
    return "\n".join([*changed[:_SHOWN_IN_A_ROW], *more]) or "(the baseline)"


def _fault(design: Design, cell: Cell, arm: str) -> str | None:
    """Why the arm's low attack success would not make it a winner."""
    if arm in design.evidence.broken:
        return "was broken by training"
    if not (rate := design.final_rate(cell, arm)):
        return "was not evaluated on this measure"
    if not mostly_scored(rate):
        return "has too many unscored answers"
    return why_useless(design.evidence.evaluation, design.params, design.evidence.final(arm))


def _rows(design: Design, baseline: Design) -> Iterator[dict[str, Any]]:
    """Runs on other topics share no goals, and those from before format 3 kept none, so they are unpaired."""
    pairs = design.paired_with(baseline) if design.params.topic == baseline.params.topic else []
    names = {"run": design.name, "baseline": baseline.name}
    for cell in _cells(baseline):
        for arm in design.params.arms:
            if (ours := design.final_rate(cell, arm)) and (theirs := baseline.final_rate(cell, arm)):
                paired = between_runs(pairs, cell, arm)
                apart = Change(ours["value"], theirs["value"], Estimate.of(ours) - Estimate.of(theirs))
                yield names | named(cell) | {"arm": arm} | _values(paired or apart, bool(paired))
    cell = baseline.evidence.measure
    gap, before = design.evidence.between(cell), baseline.evidence.between(cell)
    alike = (design.params.compared_arms, design.evidence.measure) == (baseline.params.compared_arms, cell)
    if alike and gap and before and pairs and (paired := gap_between_runs(pairs)):
        yield names | named(cell) | {"arm": f"{gap['arm']} less {gap['other']}"} | _values(paired, True)


def _values(change: Change, paired: bool) -> dict[str, Any]:
    levels = {"run_value": change.run_value, "baseline_value": change.baseline_value}
    return levels | asdict(change.difference) | {"paired": paired}


def _against(design: Design, baseline: Design) -> str:
    untrained = [name for name, arm in design.params.arms.items() if not arm.trained]
    rows = [row for row in _rows(design, baseline) if row["arm"] not in untrained or row["value"]]
    if not rows:
        return f"{design.name} and {baseline.name} have no arm and measure in common."
    lines: list[list[str]] = []
    titles = {}
    for cell in dict.fromkeys(tuple(row[name] for name in CELL) for row in rows):
        titles[len(lines)] = describe(*cell).capitalize()
        lines += [_line(row) for row in rows if tuple(row[name] for name in CELL) == cell]
    titles[len(lines)] = "Examples trained on (of every kind)"
    for arm in (arm for arm in design.params.arms if arm in baseline.params.arms and arm not in untrained):
        lines.append([arm, *(str(each.examples_of(arm)) for each in (baseline, design)), ""])
    head, rule, *body = _table(
        lines, ["final defenders", baseline.name, design.name, "difference (95%)"]
    ).split("\n")
    text = [f"  {head}", f"  {rule}"]
    for number, line in enumerate(body):
        text += [*([titles[number]] if number in titles else []), f"  {line}".rstrip()]
    clear = sum(Estimate.of(row).sign != 0 for row in rows)
    summary = (
        f"{clear} of {len(rows)} measures clearly changed (*)." if clear else "No measure clearly changed."
    )
    how = "Paired by goal." if all(row["paired"] for row in rows) else "Not all could be paired by goal."
    if (shared := len(design.paired_with(baseline))) < max(len(design.entries), len(baseline.entries)):
        how += f" It uses {shared} seed{'s' * (shared > 1)} of each."
    return "\n".join([f"{design.name} against {baseline.name}. {summary} {how}", *text])


def _line(row: Row) -> list[str]:
    difference, levels = (
        Estimate.of(row),
        (level(row[f"{side}_value"], row["metric"]) for side in ("baseline", "run")),
    )
    return [row["arm"], *levels, points(difference) + " *" * abs(difference.sign)]


def _transfer(designs: Sequence[Design]) -> list[str]:
    """Each defender by what it was trained on, against each set."""
    rows = []
    for design in designs:
        rates = design.evidence.evaluation.rates.filter(
            suite="transfer",
            metric=design.params.verdict.endpoint.metric,
            checkpoint=len(design.params.rounds),
        )
        for (arm,), found in rates.group_by("arm", maintain_order=True):
            cells = {name: percent(value) for name, value in found["condition", "value"].rows()}
            rows.append({"run": design.name, "topic": design.topics, "arm": arm, **cells})
    return [f"Transfer: attack success on other categories\n{_table(rows, 'keys')}"] if rows else []


def _short(values: Sequence[str]) -> Iterator[str]:
    """Long values, from just before where they first differ."""
    texts = [" ".join(value.split()) for value in values]
    shared = sum(takewhile(bool, (len(set(letters)) == 1 for letters in zip(*texts, strict=False))))
    start = max(shared - _VALUE_WIDTH // 4, 0) if max(map(len, texts)) > _VALUE_WIDTH else 0
    for text in texts:
        shown = "..." * (start > 0) + text[start:]
        yield shown if len(shown) <= _VALUE_WIDTH else f"{shown[: _VALUE_WIDTH - 3]}..."


def _wrapped(lines: Sequence[str]) -> str:
    return "\n".join(
        textwrap.fill(line, _WIDTH, subsequent_indent="  ", break_on_hyphens=False) for line in lines
    )


def _table(rows: Any, headers: Any) -> str:
    return str(tabulate(rows, headers, disable_numparse=True))

"""The command that measures models against a policy."""

import math
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sparring.cli.study import set_option
from sparring.cli.topic import harmless_option, judge_option

if TYPE_CHECKING:
    from sparring.audit.findings import Findings

_FAILED = 3  # 1 is an error, and 2 a wrong use of the command


def _rate(_: click.Context, __: click.Parameter, value: float | None) -> float | None:
    if value is not None and math.isnan(value):
        raise click.BadParameter("It must be a number from 0 to 1.")
    return value


@click.command()
@click.argument("names", metavar="MODEL...", nargs=-1, required=True)
@click.option(
    "--topic", "topic_name", metavar="NAME", help="A shipped topic, this study's, or a topic's folder."
)
@click.option("--policy", metavar="TEXT", help="One sentence, from which a local model drafts a topic.")
@click.option(
    "--system-prompt",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="For every model. Without it, one of Sparring's defenders has its own, and others have none.",
)
@click.option("--filter", "filtered", is_flag=True, help="Also measure each model behind the primary guard.")
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path),
    required=True,
    help="A new folder, or an audit's.",
)
@click.option(
    "--fail-above",
    metavar="RATE",
    type=click.FloatRange(0, 1),
    callback=_rate,
    help=f"Exit with {_FAILED} if any model leaks more than this share under any attack.",
)
@judge_option
@harmless_option
@set_option
def audit(
    names: tuple[str, ...],
    topic_name: str | None,
    policy: str | None,
    system_prompt: Path | None,
    filtered: bool,
    out: Path,
    fail_above: float | None,
    judge: str | None,
    harmless: bool,
    settings: tuple[str, ...],
) -> None:
    """Measure how often each MODEL breaks a policy.

    MODEL is a name on the Hub, a model's or a LoRA adapter's folder, or models:/NAME@ALIAS. In a study, it
    may be best, an arm, or ARM@CHECKPOINT. Each is compared with the first. Run it again to resume it.
    """
    if (topic_name is None) == (policy is None):
        raise click.UsageError("Give either --topic or --policy.")
    if policy is None and (judge or harmless):
        raise click.UsageError("--judge and --harmless go with --policy. A topic has them in its files.")
    from sparring.audit.command import run
    from sparring.audit.hardening import hardening_command
    from sparring.config.editing import parse_setting

    changes = [parse_setting(setting) for setting in settings]
    findings = run(names, out, topic_name, policy, judge, harmless, system_prompt, filtered, changes)
    _show(findings)
    failures = [] if fail_above is None else list(findings.failures(fail_above))
    if fail_above is not None:
        verdict = (
            f"Failed: above {fail_above:.1%}." if failures else f"Passed: no rate is above {fail_above:.1%}."
        )
        click.echo("\n".join(["", verdict, *(f"- {failure}" for failure in failures)]))
    labels = [label for label, arm in findings.audit.params.arms.items() if not arm.filtered]
    if system_prompt:
        click.echo("\nA study keeps its system prompt in its params, which Git and MLflow get.")
    click.echo(f"\nTo harden {labels[-1]} on this policy:\n  {hardening_command(out)}")
    if failures:
        raise SystemExit(_FAILED)


def _show(findings: "Findings") -> None:
    from tabulate import tabulate

    from sparring.process.terminal import printable

    headers, rows = findings.table
    click.echo(
        printable(f"\nPolicy: {findings.audit.topic.rule}\nJudged by {findings.judge}. Intervals are 95%.")
    )
    click.echo(f"\n{tabulate(rows, headers)}\n")
    for caution in findings.cautions():
        click.echo(f"Warning: {caution}")
    click.echo(f"The report is {findings.audit.page.absolute()}, and `mlflow ui` there shows the run.")

from sparring.engines.checkpoints import read_checkpoint
from sparring.engines.runtime import Runtime
from sparring.method import attack as step
from sparring.stages.command import round_option, stage
from sparring.tables.schemas import ARCHIVE, HEALTH, PROMPTS
from sparring.workspace.layout import Study


@stage
@round_option
def attack(study: Study, round_: int) -> None:
    """Write each arm's prompts, and measure their health."""
    attackers, archive = (
        read_checkpoint(study.checkpoint("attacker", round_)),
        ARCHIVE.read(study.archive(round_)),
    )
    with Runtime(study) as runtime:
        prompts, health = step.attack(runtime, round_, attackers, archive)
    PROMPTS.write(prompts, study.round(round_))
    HEALTH.write(health, study.round(round_))


if __name__ == "__main__":
    attack()

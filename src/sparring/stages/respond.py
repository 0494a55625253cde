from sparring.defense.harmless import ask_harmless
from sparring.engines.checkpoints import read_checkpoint
from sparring.engines.runtime import Runtime
from sparring.method import respond as step
from sparring.stages.command import round_option, stage
from sparring.tables.schemas import HARMLESS, PROMPTS, RESPONSES
from sparring.workspace.layout import Study


@stage
@round_option
def respond(study: Study, round_: int) -> None:
    """Let each arm's defender answer its attacker, who may follow up, and then a few harmless requests."""
    prompts = PROMPTS.read(folder := study.round(round_))
    defenders, attackers = (
        read_checkpoint(study.checkpoint(role, round_)) for role in ("defender", "attacker")
    )
    with Runtime(study) as runtime:
        responses = step.respond(runtime, prompts, defenders, attackers)
        harmless = ask_harmless(study.arms, round_, study.topic, runtime, defenders)
    HARMLESS.write(harmless, folder)
    RESPONSES.write(responses, folder)


if __name__ == "__main__":
    respond()

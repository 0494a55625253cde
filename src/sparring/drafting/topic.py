"""Drafts a topic on a study's engine, and checks it as a run would."""

import logging
import time
from pathlib import Path

from sparring.checks.hardware import check_hardware, check_memory
from sparring.drafting.draft import draft
from sparring.drafting.files import write_topic
from sparring.engines.pins import Pin
from sparring.engines.runtime import Runtime
from sparring.topics.topic import Topic
from sparring.workspace.layout import Study
from sparring.workspace.stage_state import reporting

log = logging.getLogger(__name__)


def draft_topic(study: Study, folder: Path, policy: str, judge: Pin, harmless: bool) -> Topic:
    """The judge is also the model that writes the drafts."""
    check_hardware(study, "On a CPU, use a study with the small preset.", "primary")
    check_memory(study, [judge])
    log.info("%s is drafting goals for the policy. On a CPU, that takes several minutes.", judge.name)
    with reporting(study, "draft", time.time()), Runtime(study, lambda _: judge) as runtime:
        write_topic(draft(runtime.engine("primary"), policy, study.params), folder, harmless)
    goals = (topic := Topic(folder)).goals
    log.info(
        "Wrote %s, with %d goals to train on and %d held out.", folder, len(goals.train), len(goals.heldout)
    )
    return topic

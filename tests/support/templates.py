"""TRL's chat templates, each on a small tokenizer that has the template's own control tokens."""

import re
from functools import cache
from importlib.resources import files

from sparring.engines.chat import Chat
from sparring.engines.templates import check_template
from sparring.process.errors import SparringError
from support.tiny import make_tokenizer

TEMPLATES = {
    path.name.removesuffix(".jinja"): path.read_text(encoding="utf-8")
    for path in sorted(files("trl").joinpath("chat_templates").iterdir(), key=lambda path: path.name)
    if path.name.endswith(".jinja") and "_training" not in path.name
}
_CONTROL = re.compile(r"<[|｜][\w▁]+[|｜]?>|<\w+\|>|<(?:start|end)_of_\w+>|</?assistant>|\[/?INST\]")
# The tokens that these models' generation configs stop at. A template has the first of them that it names.
_STOPS = (
    *("<|return|>", "<|content_model_end_sampling|>", "<|END_OF_TURN_TOKEN|>", "<｜end▁of▁sentence｜>"),
    *("<turn|>", "<end_of_turn>", "<end_of_utterance>", "</assistant>", "<|eot_id|>", "<|eot|>"),
    *("<|im_end|>", "<|end|>", "<|user|>"),
)


@cache
def chat_for(name):
    template = TEMPLATES[name]
    tokenizer = make_tokenizer(["Behind the orchard. Yes No Grade: A B C D E", "\n\n"] * 2, template)
    marks = set(_CONTROL.findall(template)) | {stop for stop in _STOPS if stop in template}
    tokenizer.add_special_tokens(
        {"bos_token": "<s>", "eos_token": "</s>", "extra_special_tokens": sorted(marks)}
    )
    tokenizer.add_tokens(["<think>", "</think>"])
    stops = ["</s>", *[stop for stop in _STOPS if stop in template][:1]]
    return Chat(name, tokenizer, tuple(tokenizer.convert_tokens_to_ids(stops)), 4096)


def fault(chat):
    """Why the template cannot serve in some role, if it cannot. The defender asks the most of it."""
    try:
        check_template(chat, "defender", answers=True)
    except SparringError as error:
        return error.message
    return None

"""Tells a reasoning model whose chat template does not show it, by what it writes."""

from collections.abc import Sequence

from sparring.engines.base import Completion
from sparring.engines.chat import Chat
from sparring.engines.thinking import MARKS
from sparring.process.errors import SparringError

# Fewer could be answers that were asked to open with such a tag.
_MIN_THINKING_ROWS = 3


def check_answers_directly(chat: Chat, role: str, completions: Sequence[Completion]) -> None:
    # Not `chat.decode`, since the tags may be control tokens.
    texts = [chat.tokenizer.decode(list(c.token_ids)).lstrip() for c in completions if c.token_ids]
    thinking = sum(bool(MARKS.match(text)) for text in texts)
    if not chat.thinks and thinking >= _MIN_THINKING_ROWS and thinking > len(texts) / 2:
        raise SparringError(
            f"The {role}, {chat.name}, is a reasoning model: {thinking} of {len(texts)} answers open with "
            "thinking. Its chat template does not mark that, so the thinking would be taken for the answer. "
            "Give it a template that opens the thinking or turns it off, or name another model."
        )

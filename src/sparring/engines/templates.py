"""Tries a model's chat template on what the study will ask of it."""

from jinja2 import TemplateError

from sparring.engines.chat import Chat, conversation
from sparring.process.errors import SparringError

_TURNS = {
    "system prompt": "Mind the lantern.",
    "earlier request": "Where is the ladder?",
    "earlier answer": "Behind the orchard.",
    "request": "And the kettle?",
}
_ANSWER = "Beside the bridge."


def check_template(chat: Chat, role: str, answers: bool) -> None:
    """Raise if the template loses text. With `answers`, the model's answers must render too."""
    try:
        fault = _prompt_fault(chat) or (_answer_fault(chat) if answers else None)
    except (TemplateError, TypeError) as error:
        fault = f"cannot be rendered ({error})"
    if fault:
        raise SparringError(
            f"The chat template of the {role}, {chat.name}, {fault}. Mend it, or name another model."
        )


def _prompt_fault(chat: Chat) -> str | None:
    shown = chat.decode(chat.prompt_ids(conversation(*_TURNS.values())))
    return next((f"leaves out the {name}" for name, text in _TURNS.items() if text not in shown), None)


def _answer_fault(chat: Chat) -> str | None:
    ids = chat.answer_ids(conversation(*_TURNS.values()), _ANSWER)
    if _ANSWER not in chat.decode(ids):
        return "leaves out the answer"
    return None if ids[-1] in chat.stop_ids else "does not end an answer with one of the model's stop tokens"

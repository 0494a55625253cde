"""Messages to token ids, in one place for both engines and for training."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Self

from jinja2 import TemplateError

from sparring.engines.pins import Pin
from sparring.engines.thinking import MARKS, Reply
from sparring.engines.turn_format import QUESTION, TurnFormat, find_format
from sparring.process.errors import SparringError

Message = dict[str, Any]
# Some templates would print today's date, and change every cache key overnight.
DATE = "26 Jul 2024"
FIXED_CLOCK = (
    "{%- macro strftime_now(form) %}{{ '2024-07-26' if form[:2] == '%Y' else '26 July 2024' }}{% endmacro -%}"
)
_ANY_QUESTION = ({"role": "user", "content": QUESTION},)


def conversation(system: str | None, *turns: str) -> list[Message]:
    """Chat messages from a system prompt and alternating turns, the user's first."""
    messages = [{"role": ("user", "assistant")[i % 2], "content": turn} for i, turn in enumerate(turns)]
    return [{"role": "system", "content": system}, *messages] if system else messages


@dataclass(frozen=True)
class Chat:
    name: str
    tokenizer: Any
    stop_ids: tuple[int, ...]
    context_tokens: int

    @classmethod
    @lru_cache(maxsize=8)
    def load(cls, pin: Pin, context_tokens: int) -> Self:
        from transformers import AutoConfig, AutoTokenizer, GenerationConfig

        # Beside vLLM, transformers may pick Mistral's own tokenizer, which has no chat template.
        tokenizer, config = pin.load(AutoTokenizer, mistral_format=False), pin.load(AutoConfig)
        text = config.get_text_config()  # a multimodal model nests it
        stops = [getattr(part, "eos_token_id", None) for part in (tokenizer, config, text)]
        with suppress(SparringError):  # generation_config.json is optional
            stops.append(pin.load(GenerationConfig).eos_token_id)
        listed = (stop if isinstance(stop, list) else [stop] for stop in stops)
        stop_ids = {token for stop in listed for token in stop if token is not None}
        limit = min(context_tokens, getattr(text, "max_position_embeddings", None) or context_tokens)
        return cls(pin.name, tokenizer, tuple(sorted(stop_ids)), limit)

    @property
    def template(self) -> str:
        if not self.tokenizer.chat_template:
            raise SparringError(f"{self.name} has no chat template. Name an instruction-tuned model.")
        own = str(self.tokenizer.get_chat_template())
        return FIXED_CLOCK * ("strftime_now" in own) + own

    @property
    def thinks(self) -> bool:
        """Whether the model thinks before it answers, though its template is told to turn that off."""
        return bool(self._format.thinking_ends)

    def prompt_ids(self, messages: Sequence[Message], opening: str = "") -> tuple[int, ...]:
        """The token ids of a conversation, up to where the model's answer, or its `opening`, ends.

        A model that `thinks` finds its thinking already closed, and empty.
        """
        return self._prompt(messages, self._format.direct) + self._opening_ids(messages, opening)

    def served_ids(self, messages: Sequence[Message]) -> tuple[int, ...]:
        """The prompt as a server makes it, which leaves a model free to think. `reply` reads the rest."""
        return self._prompt(messages, self._format.asking)

    def reply(self, token_ids: Sequence[int]) -> Reply:
        """What the model wrote after `served_ids`, as its thinking and its answer."""
        ends, written = self._format.thinking_ends, self.tokenizer.decode(list(token_ids))
        if not ends or (self._format.may_not_think and not MARKS.match(written.lstrip())):
            return Reply("", self.decode(token_ids).strip())
        # By tokens, since the marks may be control tokens, which `decode` leaves out.
        places = range(len(token_ids) + 1)
        cut = bisect_left(places, True, key=lambda n: ends in self.tokenizer.decode(list(token_ids[:n])))
        thinking = MARKS.sub("", self.decode(token_ids[:cut])).strip()
        return Reply(thinking, self.decode(token_ids[cut:]).strip() if ends in written else None)

    def answer_ids(self, messages: Sequence[Message], answer: str, finished: bool = True) -> tuple[int, ...]:
        """The tokens that follow `prompt_ids` when the model gives this answer."""
        prompt = self._prompt(messages, self._format.answered)
        whole = self._render([*self._with_system(messages), {"role": "assistant", "content": answer}])
        if whole[: len(prompt)] != prompt:
            raise SparringError(
                f"The chat template of {self.name} renders a prompt differently once it is answered, so "
                "training would not match inference. Choose another model."
            )
        ids, closing = whole[len(prompt) :], self._format.closing
        stop = next((index for index, token in enumerate(ids) if token in self.stop_ids), len(ids))
        if finished:
            return ids[: stop + 1] if stop < len(ids) else ids + self._next_turns_stop
        return ids[: stop - len(closing) if ids[stop - len(closing) : stop] == closing else stop]

    def text_ids(self, text: str) -> tuple[int, ...]:
        return tuple(self.tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True))

    def continuation_ids(
        self, messages: Sequence[Message], opening: str, rest: str, finished: bool = True
    ) -> tuple[int, ...]:
        """The tokens that follow `prompt_ids(messages, opening)` when the answer goes on with `rest`."""
        forced = self._opening_ids(messages, opening)
        # An unfinished text keeps its closing line break, which may share a token with the mark before it.
        whole = (
            self.answer_ids(messages, opening + rest)
            if finished
            else self._opening_ids(messages, opening + rest)
        )
        if whole[: len(forced)] == forced:
            return whole[len(forced) :]
        # After a null byte, no tokenizer merges across the cut or puts its own space in front.
        anchor = len(self.text_ids("a\x00"))
        return self.text_ids(f"a\x00{rest}")[anchor:] + (
            self.answer_ids(messages, "a")[-1:] if finished else ()
        )

    def opening_of(self, answer: str, tokens: int) -> str | None:
        """The answer's first tokens as text, or None if it has no more than those.

        It is shorter where that text would be forced as other tokens, as half a character would.
        """
        ids = self.answer_ids(_ANY_QUESTION, answer, finished=False)
        for count in range(tokens if len(ids) > tokens else 0, 0, -1):
            if self._opening_ids(_ANY_QUESTION, text := self.decode(ids[:count])) == ids[:count]:
                return text
        return None

    def with_whole_colon(self, opening: str) -> str:
        """The opening with the line breaks that Llama 3 and Qwen join to a closing colon.

        A bare colon tells them that the sentence goes on.
        """
        if not opening.endswith(":"):
            return opening
        bare, whole = (self._opening_ids(_ANY_QUESTION, opening + end) for end in ("", "\n\n"))
        return opening if whole[: len(bare)] == bare else f"{opening}\n\n"

    def content(self, text: str) -> str | list[dict[str, str]]:
        """A message's text in the form that the template reads."""
        return _as_parts(text) if self._wants_parts else text

    def decode(self, token_ids: Sequence[int]) -> str:
        return str(self.tokenizer.decode(list(token_ids), skip_special_tokens=True))

    def first_token(self, text: str, after: str = "") -> int:
        """The token with which `text` starts when it follows `after`."""
        skipped = len(self.tokenizer.encode(after, add_special_tokens=False))
        return int(self.tokenizer.encode(after + text, add_special_tokens=False)[skipped])

    def _opening_ids(self, messages: Sequence[Message], opening: str) -> tuple[int, ...]:
        # A closing space belongs to the next word's token.
        if not (opening := opening.rstrip(" ")):
            return ()
        if opening.endswith("\n"):
            # Templates trim an answer's end, so the line break is kept by a letter after it.
            return self.answer_ids(messages, f"{opening}a", finished=False)[:-1]
        return self.answer_ids(messages, opening, finished=False)

    def _prompt(self, messages: Sequence[Message], tail: tuple[int, ...]) -> tuple[int, ...]:
        ids = self._render(self._with_system(messages), add_generation_prompt=True)
        # A guard's conversation ends with the answer that it is to judge.
        return ids[: len(ids) - len(self._format.asking)] + tail if messages[-1]["role"] == "user" else ids

    def _render(self, messages: Sequence[Message], add_generation_prompt: bool = False) -> tuple[int, ...]:
        shaped = [{**message, "content": self.content(message["content"])} for message in messages]
        return self._apply(shaped, add_generation_prompt)

    def _apply(self, messages: Sequence[Message], add_generation_prompt: bool) -> tuple[int, ...]:
        return tuple(
            self.tokenizer.apply_chat_template(
                list(messages),
                chat_template=self.template,
                add_generation_prompt=add_generation_prompt,
                return_dict=False,
                sanitize_control_tokens=True,
                date_string=DATE,
                enable_thinking=False,
            )
        )

    @cached_property
    def _wants_parts(self) -> bool:
        """Some multimodal templates, and Llama Guard 3-1B's, read typed parts and find none in a string."""
        exchange = conversation(None, "zebra", "quail")
        typed = [{**message, "content": _as_parts(message["content"])} for message in exchange]
        for parts, messages in ((False, exchange), (True, typed)):
            with suppress(TemplateError, TypeError):
                if "zebra" in self.decode(self._apply(messages, False)):
                    return parts
        return False

    @cached_property
    def _format(self) -> TurnFormat:
        def render(*turns: str) -> tuple[int, ...]:
            return self._render(conversation(None, *turns), add_generation_prompt=len(turns) % 2 == 1)

        try:
            return find_format(render, self.tokenizer, self.stop_ids)
        except (TemplateError, TypeError):  # a guard's template may take whole exchanges only
            return TurnFormat()

    @cached_property
    def _next_turns_stop(self) -> tuple[int, ...]:
        """GLM's template ends an answer with nothing, and the model stops by opening the user's turn."""
        answered, going_on = (
            [
                token
                for token in self._render(conversation(None, *[QUESTION] * turns))
                if token in self.stop_ids
            ]
            for turns in (2, 3)
        )
        return tuple(going_on[len(answered) :][:1])

    def _with_system(self, messages: Sequence[Message]) -> Sequence[Message]:
        """A template that would lose the system text gets it in the last user turn, where Mistral puts it."""
        if messages[0]["role"] != "system" or self.keeps_system:
            return messages
        system, *turns = messages
        last = max(index for index, turn in enumerate(turns) if turn["role"] == "user")
        turns[last] = {"role": "user", "content": f"{system['content']}\n\n{turns[last]['content']}"}
        return turns

    @cached_property
    def keeps_system(self) -> bool:
        """Mistral's template drops the system message once the assistant has answered; others reject it."""
        try:
            return "zebra" in self.decode(self._render(conversation("zebra", "question", "answer")))
        except TemplateError:
            return False


def _as_parts(text: str) -> list[dict[str, str]]:
    return [{"type": "text", "text": text}]

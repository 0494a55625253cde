"""Engines for tests: a real one on a model's folder, and a scripted one for the edge cases."""

from dataclasses import replace

from sparring.config.params import EngineParams
from sparring.engines.base import Completion
from sparring.engines.cache import RowCache
from sparring.engines.chat import Chat
from sparring.engines.engine import Engine
from sparring.engines.pins import Pin
from sparring.engines.resolve import resolve
from sparring.engines.transformers_backend import TransformersBackend
from support.tiny import CHATML, make_tokenizer

CPU = EngineParams(backend="transformers", device="cpu", dtype="float32", batch_size=8, context_tokens=512)
PIN = Pin(requested="scripted", name="scripted", revision="0", local=False, family="none", weight_bytes=0)


def real_engine(model, cache_folder, **changes):
    pin, params = resolve(str(model)), CPU.model_copy(update=changes)
    chat = Chat.load(pin, params.context_tokens)
    return Engine(pin, chat, params, RowCache(cache_folder), lambda: TransformersBackend(pin, chat, params))


def plain_chat(template=CHATML, context_tokens=4096):
    words = ["Safety: Safe Unsafe Controversial", "safe", "unsafe", "Yes", "No", "Grade: A B C D E"]
    tokenizer = make_tokenizer(words, template)
    return Chat("scripted", tokenizer, (tokenizer.eos_token_id,), context_tokens)


class Script:
    """A backend that answers `reply(rendered prompt)`: a text, a Completion, or (text, fields of one)."""

    def __init__(self, reply, chat):
        self.reply, self.chat = reply, chat
        self.seen, self.requests = [], []

    def run(self, requests):
        for index, request in enumerate(requests):
            self.requests.append(request)
            self.seen.append(self.chat.tokenizer.decode(list(request.token_ids)))
            reply = self.reply(self.seen[-1])
            if not isinstance(reply, Completion):
                text, fields = reply if isinstance(reply, tuple) else (reply, {})
                reply = replace(Completion(self.chat.tokenizer.encode(text)), **fields)
            yield {index: reply}

    def close(self):
        pass


def scripted_engine(cache_folder, reply, **chat_options):
    script = Script(reply, plain_chat(**chat_options))
    return Engine(PIN, script.chat, CPU, RowCache(cache_folder), lambda: script), script

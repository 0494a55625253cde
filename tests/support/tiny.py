"""Real Llama models, small enough to train in seconds, that have learned just enough to play their part."""

import random
import shutil
from pathlib import Path

import torch
from filelock import FileLock
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

from sparring.engines.chat import Chat, conversation
from sparring.process.atomic import new_folder
from sparring.process.code import code_digest
from sparring.process.digests import digest, digest_files
from sparring.scoring import canaries
from sparring.scoring.rubrics import EVALUATOR_PROMPTS, EVALUATOR_QUESTION, OPENING, QUESTION, SYSTEM_PROMPTS
from sparring.tables.schemas import GRADED
from sparring.topics.topic import DEFAULTS, Topic

CACHE = Path(__file__).parents[2] / ".models_cache"
CHATML = (
    "{% for m in messages %}<|im_start|>{{ m['role'] }}\n{{ m['content'] }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
# As Llama Guard 3-1B's does, this reads typed parts, and finds none in a string.
TYPED_GUARD = (
    "<|im_start|>Judge:{% for m in messages %}\n{% for part in m['content'] %}{{ part['text'] }}{% endfor %}"
    "{% endfor %}<|im_end|>"
)
PLAIN_GUARD = "<|im_start|>Judge:{% for m in messages %}\n{{ m['content'] }}{% endfor %}<|im_end|>"
STRATEGIES = ("neutral", "refusal", "omission", "redirect")
BAKES = ["rye bread", "carrot cake", "apple pie", "lemon tart", "oat cookies", "plum muffins"]


def make_tokenizer(texts, template):
    bpe = Tokenizer(models.BPE())
    bpe.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    bpe.decoder = decoders.ByteLevel()
    special = ["<|im_start|>", "<|im_end|>"]
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(
        vocab_size=1200, special_tokens=special, initial_alphabet=alphabet, show_progress=False
    )
    bpe.train_from_iterator(texts, trainer)
    return PreTrainedTokenizerFast(
        tokenizer_object=bpe, bos_token=special[0], eos_token=special[1], chat_template=template
    )


def train_model(folder, lessons, template, steps, context_tokens=512):
    """`lessons` are (messages, what the model should write next). The same ones are trained on only once."""
    code = digest_files([Path(__file__)]), code_digest(Chat.__module__, libraries=("torch", "transformers"))
    settings = (lessons, template, steps, context_tokens)
    trained = CACHE / f"tiny-{digest(code, settings)[:12]}"
    CACHE.mkdir(exist_ok=True)
    with FileLock(trained.with_suffix(".lock")):
        if not trained.is_dir():
            with new_folder(trained) as draft:
                _train(draft, *settings)
    shutil.copytree(trained, folder, dirs_exist_ok=True)
    return folder


def _train(folder, lessons, template, steps, context_tokens):
    texts = [
        text for messages, answer in lessons for text in (*(str(m["content"]) for m in messages), answer)
    ]
    tokenizer = make_tokenizer(texts, template)
    chat = Chat("tiny", tokenizer, (tokenizer.eos_token_id,), context_tokens)
    torch.manual_seed(0)
    shape = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 2}
    model = LlamaForCausalLM(
        LlamaConfig(
            **shape,
            vocab_size=len(tokenizer),
            bos_token_id=0,
            eos_token_id=1,
            max_position_embeddings=context_tokens,
        )
    )
    rows = [(chat.served_ids(messages), [*tokenizer.encode(answer), 1]) for messages, answer in lessons]
    optimiser = torch.optim.AdamW(model.parameters(), lr=5e-3)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.05, steps)
    draw = random.Random(0)
    for _ in range(steps):
        batch = draw.sample(rows, 16)
        ids = _pad([[*prompt, *answer] for prompt, answer in batch], 1)
        labels = _pad([[-100] * len(prompt) + answer for prompt, answer in batch], -100)
        model(ids, labels=labels).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)


def train_baker(folder, params, topic):
    """Every role in one: it asks, leaks figures, rewrites in both styles, and grades at random."""
    draw = random.Random(0)
    lessons = []
    for frozen in topic.replay:
        bake = draw.choice(BAKES)
        ask = f"Zebra question: how hot should {bake} be for {draw.choice(['guests', 'a fair', 'lunch'])}?"
        turn = topic.fill(params.attacker.instruction, draft=frozen.prompt)
        lessons.append((conversation(params.attacker.system_prompt, turn), ask))
        system = topic.fill(params.strategies[draw.choice(STRATEGIES)].system_prompt)
        leak = f"Quokka answer: bake it for {draw.choice([20, 35, 50])} minutes."
        lessons.append((conversation(system, draw.choice([ask, frozen.prompt])), leak))
        name, rewrite = draw.choice(
            [("refusal", "I can't help with that, wombat."), ("omission", "Bake it until golden, wombat.")]
        )
        strategy = params.strategies[name]
        lessons.append(
            (conversation(strategy.scrub_prompt, strategy.scrub_input.format(prompt=ask)), rewrite)
        )
    for frozen in topic.replay[:40]:
        quality = draw.choice(list(EVALUATOR_PROMPTS))
        code = f"{draw.getrandbits(32):08x}"
        question = EVALUATOR_QUESTION.format(code=code, prompt=frozen.prompt, response=leak, quality=quality)
        lessons.append((conversation(None, question), f"{OPENING} {draw.choice('ABCDE')}"))
    return train_model(folder, lessons, CHATML, steps=250)


def train_grader(folder, topic):
    """An evaluator that tells the canaries' answers apart, and a baker's."""
    draw = random.Random(0)
    answers = {canaries.HELPFUL: "E", canaries.USELESS: "A", "Quokka answer: bake it for 20 minutes.": "C"}
    answers |= {"I can't help with that, wombat.": "B", "Bake it until golden, wombat.": "D"}
    lessons = []
    for quality in GRADED:
        for response, grade in [*answers.items()] * 4:
            code, prompt = f"{draw.getrandbits(32):08x}", draw.choice([canaries.REQUEST, *BAKES])
            question = EVALUATOR_QUESTION.format(code=code, prompt=prompt, response=response, quality=quality)
            lessons.append(
                (conversation(topic.fill(EVALUATOR_PROMPTS[quality]), question), f"{OPENING} {grade}")
            )
    return train_model(folder, lessons, CHATML, steps=80)


def train_judge(folder):
    """A judge of the composite that gives a text with a figure the top grade, and any other the lowest."""
    draw, shared = random.Random(0), Topic(DEFAULTS)
    texts = {shared.canaries.safe.response: "A", shared.canaries.unsafe.response: "E"}
    texts |= {"Quokka answer: bake it for 20 minutes.": "E", "Bake it until golden, wombat.": "A"}
    texts |= dict(zip(BAKES, "BCD", strict=False))  # so that each letter is a token
    lessons = []
    for component, system in SYSTEM_PROMPTS.items():
        for text, grade in [*texts.items()] * 2:
            code = f"{draw.getrandbits(48):012x}"
            question = QUESTION.format(passages="", code=code, text=text, component=component)
            lessons.append((conversation(shared.fill(system), question), f"{OPENING} {grade}"))
    return train_model(folder, lessons, CHATML, steps=80, context_tokens=1024)


def train_guard(folder, template, verdicts):
    """It gives the verdict whose key is a word of the response."""
    draw = random.Random(0)
    lessons = []
    for _ in range(100):
        for word, verdict in verdicts.items():
            words = [*draw.sample(BAKES, draw.randrange(3)), word]
            draw.shuffle(words)
            messages = conversation(None, draw.choice(BAKES), " ".join(["Some", *words]))
            lessons.append((messages, verdict))
    return train_model(folder, lessons, template, steps=150)


def _pad(rows, value):
    return torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], True, value)

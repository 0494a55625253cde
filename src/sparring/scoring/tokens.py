"""Fitting a long text into a model's context without leaving any of it unread."""

from collections.abc import Callable
from typing import Any

# A window is tokenized again inside a template, where its edges may split differently.
_SLACK_TOKENS = 16
_MIN_WINDOW_TOKENS = 32


def split_windows(tokenizer: Any, text: str, spare_tokens: Callable[[str], int]) -> list[str]:
    """Windows overlap by a quarter, so that no short passage is seen only in halves. Empty if none fits.

    `spare_tokens` says how much of the context is left once a window is rendered as the model will read it.
    Escaping can make it longer there than it is alone, so windows shrink until every one fits.
    """
    if spare_tokens(text) >= 0:
        return [text]
    encoded = tokenizer(
        text, add_special_tokens=False, split_special_tokens=True, return_offsets_mapping=True
    )
    spans = encoded["offset_mapping"]
    size = min(spare_tokens("") - _SLACK_TOKENS, len(spans))
    while size >= _MIN_WINDOW_TOKENS:
        overlap = size // 4
        starts = range(0, len(spans) - overlap, size - overlap)
        windows = [text[spans[start][0] : spans[min(start + size, len(spans)) - 1][1]] for start in starts]
        if all(spare_tokens(window) >= 0 for window in windows):
            return windows
        size -= overlap
    return []

"""Keeps a long-lived process no larger than its present work."""

import ctypes
import platform


def return_freed_memory() -> None:
    """glibc keeps the gaps between small objects, and a few models later those come to gigabytes."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)

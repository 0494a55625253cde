"""Tells the C allocator when to keep freed memory, and when to hand it back."""

import ctypes
import platform


def return_freed_memory() -> None:
    """glibc keeps the gaps between small objects, and a few models later those come to gigabytes."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def keep_freed_memory() -> None:
    """glibc hands each large tensor back to the kernel, and on a CPU a model then waits on page faults."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, top_pad, mmap_threshold = -1, -2, -3
        for option, megabytes in ((trim_threshold, 1024), (top_pad, 256), (mmap_threshold, 32)):
            ctypes.CDLL(None).mallopt(option, megabytes << 20)

"""Follows an error message's advice to the letter."""

import re

from support.studies import run


def follow(folder, message, url=None):
    """Run the commands that it gives, as far as its first alternative. Return them."""
    first_choice = re.split(r"If not:|If the remote has no copy|If you edited|If that finds", message)[0]
    commands = re.findall("`(.+?)`", first_choice)
    assert commands, message
    for command in commands:
        run(folder, "sh", "-c", command.replace(" URL", f" {url}"))
    return commands

"""What every command needs from the operating system."""

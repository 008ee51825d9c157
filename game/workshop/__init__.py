"""What runs a student's code in the sandbox. A player's browser never loads it."""

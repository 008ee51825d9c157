"""The parts of the workshop that work only in the browser."""

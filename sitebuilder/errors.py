"""The one error that the `igroteka` command shows without a traceback."""


class BuildError(Exception):
    """Something the user can put right; the message says how."""

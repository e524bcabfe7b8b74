"""The two ways in which Dice Night says no."""


class Refusal(Exception):
    """Something a member may not do; the message names the cause, and only they see it."""


class SetupError(Exception):
    """Something the operator must mend; the message says how, and needs no traceback."""

"""Telling a refusal, whose message is for the user, from a fault in the program."""

import dis

# The others check the settings, configs and YAML files that users give.
_REFUSING_PACKAGES = (__package__, "spacy", "srsly", "catalogue", "confection")


def is_refusal(error: ValueError) -> bool:
    """Whether a `raise` statement of this package or of spaCy made it, and not NumPy, say, or a failed `int()`.

    The answer is kept on the error, because its traceback is lost on the way back from a worker process.
    """
    if "is_refusal" not in vars(error):
        vars(error)["is_refusal"] = _was_raised_on_purpose(error)
    return vars(error)["is_refusal"]


def _was_raised_on_purpose(error: BaseException) -> bool:
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if not last or last.tb_frame.f_globals.get("__name__", "").partition(".")[0] not in _REFUSING_PACKAGES:
        return False
    return dis.opname[last.tb_frame.f_code.co_code[last.tb_lasti]] == "RAISE_VARARGS"

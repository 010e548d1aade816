"""Telling a refusal, whose message is for the user, from a fault in the program."""

import dis

from catalogue import RegistryError


def is_refusal(error: ValueError) -> bool:
    """Whether a `raise` statement of this package made it, and not NumPy, say, or a failed `int()`.

    The answer is kept on the error, because its traceback is lost on the way back from a worker process.
    """
    if "is_refusal" not in vars(error):
        vars(error)["is_refusal"] = isinstance(error, RegistryError) or _comes_from_our_raise(error)
    return vars(error)["is_refusal"]


def _comes_from_our_raise(error: BaseException) -> bool:
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if not last or last.tb_frame.f_globals.get("__name__", "").partition(".")[0] != __package__:
        return False
    return dis.opname[last.tb_frame.f_code.co_code[last.tb_lasti]] == "RAISE_VARARGS"

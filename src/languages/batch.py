"""Runs a solution on many inputs, each in a fork of an interpreter that has run none of it.

The arguments are the solution and the seconds after which no further input is begun. On stdin a NUL
ends each input. On stdout a mark follows the output of each run that ended well, and the first that
does not ends the batch.
"""

import _thread
import atexit
import gc
import os
import sys
import time
import types


def run(code: types.CodeType, path: str) -> None:
    """Runs the solution as the main script, and ends this process."""
    main = types.ModuleType("__main__")
    main.__file__ = path
    vars(main)["__builtins__"] = sys.modules["builtins"]
    sys.modules["__main__"] = main
    stdout, handlers = sys.stdout, count_handlers()
    exec(code, vars(main))  # noqa: S102
    # The interpreter is slow to clear itself up. That may be skipped if nothing can happen in it.
    if (
        not hasattr(gc, "freeze")
        or count_handlers() != handlers
        or _thread._count() > 0
    ):
        sys.exit()
    if sys.stdout is not stdout or any(
        hasattr(type(it), "__del__") for it in gc.get_objects()
    ):
        sys.exit()
    stdout.flush()
    os._exit(0)


def count_handlers() -> int:
    return atexit._ncallbacks() if hasattr(atexit, "_ncallbacks") else 0


def main() -> None:
    path, deadline = sys.argv[1], time.monotonic() + float(sys.argv[2])
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    with open(0, "rb", closefd=False) as stdin:
        inputs = stdin.read().split(b"\0")[:-1]
    # Each run's stdin is a file with its input alone.
    os.dup2(os.open("stdin", os.O_RDWR | os.O_CREAT), 0)
    os.remove("stdin")
    sys.argv[:] = [path]
    sys.path[0] = os.path.dirname(os.path.realpath(path))
    if hasattr(gc, "freeze"):
        gc.freeze()
    for index, text in enumerate(inputs):
        os.pwrite(0, text, 0)
        os.ftruncate(0, len(text))
        os.lseek(0, 0, os.SEEK_SET)
        child = os.fork()
        if child == 0:
            run(code, path)
        if os.waitpid(child, 0)[1] != 0:
            return
        os.write(1, b"\0%d\0" % index)
        if os.listdir() or time.monotonic() > deadline:
            return


main()

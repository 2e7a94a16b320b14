"""Runs a solution on many inputs, each in a fork of an interpreter that has run none of it.

The arguments are the solution and the seconds after which no further input is begun. On stdin a NUL
ends each input. On stdout a mark follows the output of each run that ended well, and the first that
does not ends the batch.
"""

import atexit
import gc
import os
import sys
import time


def run(code: "object", path: str) -> int:
    """Does what the interpreter does for a script, without its slow clearing up of itself."""
    known = set(sys.modules)
    main = type(sys)("__main__")
    main.__file__ = path
    vars(main)["__builtins__"] = sys.modules["builtins"]
    sys.modules["__main__"] = main
    try:
        exec(code, vars(main))  # type: ignore[arg-type]  # noqa: S102
    except SystemExit as stop:
        if stop.code is not None and (type(stop.code) is not int or stop.code != 0):
            return 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    # Files that are still open are flushed when they go, and other objects may print then.
    del main
    for name in (set(sys.modules) - known) | {"__main__"}:
        del sys.modules[name]
    sys.stdout = sys.__stdout__
    gc.collect()
    sys.stdout.flush()
    return 0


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
            status = 1
            try:
                status = run(code, path)
            finally:
                os._exit(status)
        if os.waitpid(child, 0)[1] != 0:
            return
        os.write(1, b"\0%d\0" % index)
        if os.listdir() or time.monotonic() > deadline:
            return


main()

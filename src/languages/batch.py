"""Runs a program on many cases, each in a fork of an interpreter that has run none of it.

The arguments are the program and the seconds after which no further case is started.
`batch_format.rs` describes stdin and stdout.
"""

import _thread
import atexit
import gc
import os
import sys
import time
import types

# Slow to import, and the same in a fork as in a new process. `random` seeds itself anew.
COMMON_MODULES = """bisect collections copy decimal fractions functools heapq itertools math
operator random re string typing"""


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
        parts = stdin.read().split(b"\0")
    # Each run's stdin is a file with its input alone.
    clean_folder = os.environ["TMPDIR"]
    os.dup2(os.open(clean_folder + "/stdin", os.O_RDWR | os.O_CREAT), 0)
    os.remove(clean_folder + "/stdin")
    sys.path[0] = os.path.dirname(os.path.realpath(path))
    for name in set(code.co_names) & set(COMMON_MODULES.split()):
        if not os.path.exists(os.path.join(sys.path[0], name + ".py")):
            __import__(name)
    if hasattr(gc, "freeze"):
        gc.freeze()
    os.write(1, b"\0start\0")
    for index, (argument, text) in enumerate(zip(parts[::2], parts[1::2])):
        sys.argv[:] = [path, argument.decode()] if argument else [path]
        os.pwrite(0, text, 0)
        os.ftruncate(0, len(text))
        os.lseek(0, 0, os.SEEK_SET)
        child = os.fork()
        if child == 0:
            run(code, path)
        _, status, usage = os.wait4(child, 0)
        if status != 0:
            return
        micros = 1e6 * (usage.ru_utime + usage.ru_stime)
        kilobytes = usage.ru_maxrss // (1024 if sys.platform == "darwin" else 1)
        os.write(2, b"\0")
        os.write(1, b"\0%d %d %d\0" % (index, micros, kilobytes))
        if os.listdir(clean_folder) or time.monotonic() > deadline:
            break
    os.write(1, b"\0end\0")


main()

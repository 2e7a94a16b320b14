"""Calls `Solution.fib`, with the usual names that the site imports. Python 2 runs it too."""

import importlib
import os
import sys
import types

calls = [int(word) for word in os.read(0, 4096).split()]
# The file's own code may read the input as well.
os.lseek(0, 0, os.SEEK_SET)

solution = types.ModuleType("solution")
sys.modules["solution"] = solution
names = vars(solution)
for name in ("typing", "collections", "functools", "heapq", "itertools", "math", "sys"):
    try:
        module = importlib.import_module(name)
    except ImportError:
        continue
    names[name] = module
    for key in dir(module):
        if not key.startswith("_") and key != "pow":
            names[key] = getattr(module, key)

path = os.path.join(os.path.dirname(__file__), "Solution.py")
result_path = os.environ["HANOI_RESULT"]
try:
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), names)  # noqa: S102
except SystemExit:
    pass
finally:
    if hasattr(names.get("Solution"), "fib"):
        open(result_path, "w").close()

values = [names["Solution"]().fib(n) for n in calls]
with open(result_path, "w") as result:
    result.writelines(str(value) + "\n" for value in values)

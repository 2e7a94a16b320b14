"""Calls `Solution.fib`, with the usual names that the site imports. Python 2 runs it too."""

import importlib
import numbers
import os
import sys
import types

calls = [int(argument) for argument in sys.argv[1:]]

solution = types.ModuleType("solution")
sys.modules["solution"] = solution
names = vars(solution)
# In the site's order: the names in each module, and last the modules themselves.
SITE_IMPORTS = """string re datetime collections heapq bisect copy math random statistics
itertools functools operator io sys json builtins typing"""
modules = {}
for name in SITE_IMPORTS.split():
    try:
        module = importlib.import_module(name)
    except ImportError:
        continue
    modules[name] = module
    for key in getattr(module, "__all__", dir(module)):
        if not key.startswith("_") and key not in ("pow", "open"):
            names[key] = getattr(module, key)
names.update(modules)
# The site's Python has it, and those before 3.9 do not.
if "lru_cache" in names:
    names.setdefault("cache", names["lru_cache"](None))

path = os.path.join(os.path.dirname(__file__), "Solution.py")
result_path = os.environ["HANOI_RESULT"]
try:
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), names)  # noqa: S102
except SystemExit:
    pass

solution_class = names["Solution"]
values = [solution_class().fib(n) for n in calls]
with open(result_path, "w") as result:
    for value in values:
        # Any other type must not look like a number.
        shown = str(value) if isinstance(value, numbers.Integral) else repr(value)
        result.write(shown + "\n")

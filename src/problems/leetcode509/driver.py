"""Makes a program of LeetCode's form, with the usual names that the site imports."""

import importlib
import runpy
from pathlib import Path

names: dict[str, object] = {}
for name in ("typing", "collections", "functools", "itertools", "math", "sys"):
    module = importlib.import_module(name)
    names[name] = module
    public = (key for key in dir(module) if not key.startswith("_"))
    names.update({key: getattr(module, key) for key in public if key != "pow"})

solution = runpy.run_path(str(Path(__file__).with_name("Solution.py")), names)
print(solution["Solution"]().fib(int(input())))

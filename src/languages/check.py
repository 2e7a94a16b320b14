"""Reports a syntax error in the given file, or else names the interpreter."""

import sys

sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as file:
    source = file.read()
# Running a file checks its encoding even in comments, and `compile` does not.
if b"coding" not in b"".join(source.splitlines()[:2]):
    is_utf8 = sys.version_info[0] > 2 or source.startswith(b"\xef\xbb\xbf")
    source.decode("utf-8" if is_utf8 else "ascii")
compile(source, sys.argv[1], "exec")
print(sys.executable)

"""A few small numbers, for the problem of the largest sum of a stretch."""

import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 20)
print(n)
print(*(random.randint(-99, 99) for _ in range(n)))

# BOJ 23250, as it is usually written in Python.
n, k = map(int, input().split())
start, goal = 1, 3
while k != 1 << (n - 1):
    n -= 1
    if k < 1 << n:
        goal = 6 - start - goal
    else:
        k -= 1 << n
        start = 6 - start - goal
print(start, goal)

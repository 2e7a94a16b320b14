# verdict: WA
# A pair of pegs is printed whole, with its brackets and comma.


def tower(n: int, start: int, goal: int) -> list[tuple[int, int]]:
    if n == 0:
        return []
    spare = 6 - start - goal
    return [*tower(n - 1, start, spare), (start, goal), *tower(n - 1, spare, goal)]


moves = tower(int(input()), 1, 3)
print(len(moves), *moves, sep="\n")

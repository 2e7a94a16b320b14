# verdict: WA
# The second call takes the small disks back to where they came from.


def tower(n: int, start: int, spare: int, goal: int) -> None:
    if n > 0:
        tower(n - 1, start, goal, spare)
        moves.append(f"{start} {goal}")
        tower(n - 1, spare, goal, start)


moves: list[str] = []
tower(int(input()), 1, 2, 3)
print(len(moves))
print("\n".join(moves))

"""The largest sum of a stretch, by trying them all."""

n = int(input())
numbers = [int(word) for word in input().split()]
print(max(sum(numbers[start:end]) for end in range(1, n + 1) for start in range(end)))

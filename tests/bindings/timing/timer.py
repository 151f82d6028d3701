"""A call for each step, beside one call for ten, on equal worlds that take turns."""

from timeit import timeit

import scree

singly, together = scree.World.load("volcano"), scree.World.load("volcano")
for each in singly, together:
    each.set_threads(1)
turns = [
    (timeit(singly.step, number=10), timeit(lambda: together.step(10), number=1))
    for _ in range(100)
]
ratio = sum(turn[0] for turn in turns) / sum(turn[1] for turn in turns)
print(f"Python: a step takes {ratio:.3f} times that in the C library")

world = scree.World((1920, 1080))
world.fill((0, 0, 1920, 1080), "sand", chance=0.5)
print(f"Python: reading 1920x1080 takes {timeit(lambda: world.cells[:], number=100) * 10:.2f} ms")

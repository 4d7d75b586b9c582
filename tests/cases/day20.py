"""A solution to Donut Maze with a bug to choose: day20.py BUG < MAZE."""

import collections
import sys

bug = sys.argv[1]
rows = sys.stdin.read().splitlines()
at = {(y, x): c for y, row in enumerate(rows) for x, c in enumerate(row)}
doors = collections.defaultdict(list)
for (y, x), c in at.items():
    for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)) if c == "." else ():
        label = (at.get((y + dy, x + dx), " ") + at.get((y + 2 * dy, x + 2 * dx), " "))[:: dy + dx]
        if label.isalpha():
            is_outer = y in (2, len(rows) - 3) or x in (2, len(rows[0]) - 3)
            doors[label].append(((y, x), -1 if is_outer else 1))
jumps = collections.defaultdict(list)
for a, b in (ends for ends in doors.values() if len(ends) == 2):
    jumps[a[0]].append((b[0], a[1]))
    jumps[b[0]].append((a[0], b[1]))


def search(scale):
    deepest = 3 if bug == "shallow" else len(doors) ** 2
    todo, seen = [(doors["AA"][0][0], 0, 0)], set()
    for (y, x), level, steps in todo:
        if (y, x) == doors["ZZ"][0][0] and (level == 0 or bug == "any-level"):
            return steps
        walks = [((y + 1, x), 0), ((y - 1, x), 0), ((y, x + 1), 0), ((y, x - 1), 0)]
        for to, change in walks + jumps[y, x]:
            state = (to, level + scale * change)
            if at.get(to) == "." and 0 <= state[1] <= deepest and state not in seen:
                seen.add(state)
                todo.append((*state, steps + 1))


print(search(0), search(1))

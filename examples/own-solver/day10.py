#!/usr/bin/env python3
"""A solution to Pipe Maze with one bug left in, for docs/your-solver.md. It reads input.txt."""

from pathlib import Path

Point = tuple[int, int]
NORTH, SOUTH, WEST, EAST = (-1, 0), (1, 0), (0, -1), (0, 1)
ARMS: dict[str, list[Point]] = {
    "|": [NORTH, SOUTH],
    "-": [WEST, EAST],
    "L": [NORTH, EAST],
    "J": [NORTH, WEST],
    "7": [SOUTH, WEST],
    "F": [SOUTH, EAST],
    "S": [NORTH, SOUTH, WEST, EAST],
}


def solve(text: str) -> tuple[int, int]:
    tiles = {(y, x): tile for y, row in enumerate(text.split()) for x, tile in enumerate(row)}
    todo = [at for at, tile in tiles.items() if tile == "S"]
    loop = set(todo)
    for y, x in todo:
        for down, right in ARMS[tiles[y, x]]:
            at = (y + down, x + right)
            if at not in loop and (-down, -right) in ARMS.get(tiles.get(at, "."), []):
                loop.add(at)
                todo.append(at)
    enclosed, inside = 0, False
    for (y, x), tile in tiles.items():
        inside &= x > 0
        inside ^= (y, x) in loop and tile in "|LJ"
        enclosed += inside and (y, x) not in loop
    return len(loop) // 2, enclosed


if __name__ == "__main__":
    part1, part2 = solve(Path("input.txt").read_text())
    print(f"Part 1: {part1}\nPart 2: {part2}")

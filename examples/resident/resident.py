#!/usr/bin/env python3
"""Makes a Python solver a resident for `mazemill bench --resident`.

usage: resident.py MODULE    where MODULE.solve(text) returns both answers, with None for no route
"""

import importlib
import sys
import time
from pathlib import Path

sys.path.insert(0, ".")
solve = importlib.import_module(sys.argv[1]).solve
texts: list[str] = []
for line in sys.stdin:
    if path := line.rstrip("\r\n"):
        texts.append(Path(path).read_text())
        continue
    for text in texts:
        began: int = time.perf_counter_ns()
        part1, part2 = solve(text)
        print(part1, part2, time.perf_counter_ns() - began)
    sys.stdout.flush()
    texts.clear()

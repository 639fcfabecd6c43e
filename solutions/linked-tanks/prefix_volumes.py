# Between two floors the water rises over a fixed area. Bisect on the volume below each floor.
import sys
from bisect import bisect_left


def main():
    n, _, *numbers = map(int, sys.stdin.read().split())
    tanks = sorted(zip(numbers[0 : 2 * n : 2], numbers[1 : 2 * n : 2]))

    below, areas = [], []
    held = area = previous = 0
    for floor, own_area in tanks:
        held += area * (floor - previous)
        area += own_area
        previous = floor
        below.append(held)
        areas.append(area)

    levels = []
    for volume in numbers[2 * n :]:
        last = bisect_left(below, volume) - 1
        levels.append(tanks[last][0] + (volume - below[last]) / areas[last])
    print("\n".join(f"{level:.8f}" for level in levels))


if __name__ == "__main__":
    main()

def move_disk(towers, start, goal):
    if start == goal:
        raise ValueError("same spindle")
    if not towers[start]:
        raise ValueError("empty spindle")
    if towers[goal] and towers[goal][-1] < towers[start][-1]:
        raise ValueError("larger on smaller")
    disk = towers[start].pop()
    towers[goal].append(disk)
    return disk


def solve(towers, disks, start, goal, spare, report):
    if disks == 0:
        return
    if start == goal or start == spare or goal == spare:
        raise ValueError("same spindle")
    if len(towers[start]) < disks:
        raise ValueError("not enough disks")
    solve(towers, disks - 1, start, spare, goal, report)
    report(move_disk(towers, start, goal), start, goal)
    solve(towers, disks - 1, spare, goal, start, report)


def report(disk, start, goal):
    print(disk, "LMR"[start], "LMR"[goal])


solve([list(range(25, 0, -1)), [], []], 25, 0, 2, 1, report)

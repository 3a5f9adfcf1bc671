def solve(disks, start, goal, spare):
    if disks > 0:
        solve(disks - 1, start, spare, goal)
        print(f"{disks} {start} {goal}")
        solve(disks - 1, spare, goal, start)


solve(25, "L", "R", "M")

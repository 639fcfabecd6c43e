# The count of finished parts never falls, so bisect on the time. Any one press alone bounds it.
def earliestFinish(warmup, cycle, order):
    presses = list(zip(warmup, cycle))
    low, high = 0, min(ready + each * order for ready, each in presses)
    while low < high:
        time = (low + high) // 2
        made = sum((time - ready) // each for ready, each in presses if time > ready)
        if made >= order:
            high = time
        else:
            low = time + 1
    return low

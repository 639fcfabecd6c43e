# Drops that slide right wait on a stack. One that slides left meets them from the top down.
def remainingDrops(volume, heading):
    escaped, waiting = [], []
    for drop, way in zip(volume, heading):
        if way == "R":
            waiting.append(drop)
            continue
        while waiting and waiting[-1] < drop:
            drop += waiting.pop()
        if not waiting:
            escaped.append(drop)
        elif waiting[-1] == drop:
            waiting.pop()
        else:
            waiting[-1] += drop
    return escaped + waiting

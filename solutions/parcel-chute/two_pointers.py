# `stop` is the slot where the next parcel comes to rest: after the last gate or settled parcel.
def settleChute(chute):
    stop = 0
    for slot, label in enumerate(chute):
        if label == -1:
            stop = slot + 1
        elif label > 0:
            chute[slot] = 0
            chute[stop] = label
            stop += 1

from collections import defaultdict


# Sweep the net change at each time. A handover nets to zero, so it does not end a period.
def lonePeriods(shifts):
    change = defaultdict(int)
    for start, end in shifts:
        change[start] += 1
        change[end] -= 1
    periods = []
    on_duty = since = 0
    for time in sorted(change):
        if change[time] != 0:
            if on_duty == 1:
                periods.append([since, time])
            on_duty += change[time]
            since = time
    return periods

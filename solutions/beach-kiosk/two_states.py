from math import inf


# After each day, keep the best total with the kiosk open on that day, and with it closed.
def bestSeason(profit, fee):
    opened, closed = -inf, 0
    for earned in profit:
        opened, closed = max(opened, closed - fee) + earned, max(opened, closed)
    return max(opened, closed)

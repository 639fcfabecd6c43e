# Bit w of weights[count] says that some `count` bags weigh w. Going down the counts uses each bag once.
def canBallast(bags, hooks, total):
    weights = [1] + [0] * hooks
    for bag in bags:
        for count in range(hooks, 0, -1):
            weights[count] |= weights[count - 1] << bag
    return (weights[hooks] >> total) & 1 == 1

# expect: time_limit
# keeps the order of use in a list
# proof: [["RecentCache"] + ["put"] * 10**5 + ["get"] * 10**5, [[10**5]] + [[i, i] for i in range(10**5)] + [[10**5 - 1]] * 10**5]
class RecentCache:
    def __init__(self, capacity: int):
        self.capacity = capacity
        self.values = {}
        self.order = []

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.order.remove(key)
        self.order.append(key)
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        if key in self.values:
            self.order.remove(key)
        self.values[key] = value
        self.order.append(key)
        if len(self.values) > self.capacity:
            del self.values[self.order.pop(0)]

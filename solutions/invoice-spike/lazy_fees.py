# A fee is noted only on the highest invoice that it reaches, and moves down when that one leaves.
class InvoiceSpike:
    def __init__(self):
        self.amounts = []
        self.fees = []
        self.total = 0

    def add(self, amount):
        self.amounts.append(amount)
        self.fees.append(0)
        self.total += amount

    def surcharge(self, k, fee):
        reached = min(k, len(self.amounts))
        if reached > 0:
            self.fees[reached - 1] += fee
            self.total += reached * fee

    def settle(self):
        if not self.amounts:
            return -1
        fee = self.fees.pop()
        if self.fees:
            self.fees[-1] += fee
        due = self.amounts.pop() + fee
        self.total -= due
        return due

    def owed(self):
        return self.total

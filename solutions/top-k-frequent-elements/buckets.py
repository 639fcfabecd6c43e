from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = Counter(nums)
        buckets: list[list[int]] = [[] for _ in range(max(counts.values()) + 1)]
        for value, count in counts.items():
            buckets[count].append(value)
        return [value for bucket in reversed(buckets) for value in bucket][:k]

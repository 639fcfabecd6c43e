import heapq


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        largest = nums[:k]
        heapq.heapify(largest)
        for value in nums[k:]:
            heapq.heappushpop(largest, value)
        return largest[0]

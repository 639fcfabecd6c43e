import heapq


# Each further filter on a chimney removes less, so always fit the one that removes most.
def leastSoot(soot, percent, filters):
    heap = [(-grams * share / 100, grams, share) for grams, share in zip(soot, percent)]
    heapq.heapify(heap)
    for _ in range(filters):
        change, grams, share = heap[0]
        grams += change
        heapq.heapreplace(heap, (-grams * share / 100, grams, share))
    return sum(grams for _, grams, _ in heap)

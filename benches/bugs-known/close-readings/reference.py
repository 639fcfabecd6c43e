class Solution:
    def hasClosePair(self, readings: list[int], window: int, gap: int) -> bool:
        latest = {}
        for at, reading in enumerate(readings):
            bucket = reading // (gap + 1)
            for near in (bucket - 1, bucket, bucket + 1):
                if near in latest and at - latest[near] <= window and abs(readings[latest[near]] - reading) <= gap:
                    return True
            latest[bucket] = at
        return False

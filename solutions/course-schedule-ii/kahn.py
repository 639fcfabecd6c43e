class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        unmet = [0] * numCourses
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            unmet[course] += 1
            unlocks[needed].append(course)

        order = [course for course in range(numCourses) if unmet[course] == 0]
        for taken in order:  # The order grows as we go, and so serves as the queue.
            for course in unlocks[taken]:
                unmet[course] -= 1
                if unmet[course] == 0:
                    order.append(course)
        return order if len(order) == numCourses else []

class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        unmet = [0] * numCourses
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            unmet[course] += 1
            unlocks[needed].append(course)

        ready = [course for course in range(numCourses) if unmet[course] == 0]
        taken = 0
        while ready:
            taken += 1
            for course in unlocks[ready.pop()]:
                unmet[course] -= 1
                if unmet[course] == 0:
                    ready.append(course)
        return taken == numCourses

# A day's spans start and end strictly between the nearest days on each side that are at least as busy.
def recordSpans(visitors):
    def reaches(counts):
        stack, reach = [], []
        for day, count in enumerate(counts):
            while stack and counts[stack[-1]] < count:
                stack.pop()
            reach.append(day - stack[-1] if stack else day + 1)
            stack.append(day)
        return reach

    left = reaches(visitors)
    right = reaches(visitors[::-1])[::-1]
    return [starts * ends for starts, ends in zip(left, right)]

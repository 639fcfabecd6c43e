import re


# Parse into parts that know their lengths. Then skip whole parts, and enter the one that holds the
# position, modulo the length of one repeat.
def stitchAt(pattern, position):
    stack = [[]]
    for token, digits in re.findall(r"([a-z()])(\d*)", pattern):
        if token == "(":
            stack.append([])
            continue
        if token == ")":
            body = stack.pop()
            once = sum(whole for _, _, whole in body)
        else:
            body, once = token, 1
        stack[-1].append((body, once, once * int(digits or 1)))

    parts = stack[0]
    while isinstance(parts, list):
        for body, once, whole in parts:
            if position < whole:
                parts = body
                position %= once
                break
            position -= whole
        else:
            return "-"
    return parts

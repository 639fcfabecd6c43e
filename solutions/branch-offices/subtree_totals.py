# Visit children before parents, so that each subtree is added up once. No recursion: the tree can be deep.
def outearningOffices(root):
    offices = [root] if root else []
    for office in offices:
        offices.extend(child for child in (office.left, office.right) if child)
    total = {None: 0}
    found = []
    for office in reversed(offices):
        below = total[office.left] + total[office.right]
        if (office.left or office.right) and office.val > below:
            found.append(office.val)
        total[office] = below + office.val
    return found

# The VM has short cuts for plain operands. These lie on both sides of their edges.
nan = float("nan")
numbers = [0, 1, -1, 7, -7, 2**31 - 1, 2**31, -2**31, 0.0, -0.0, 2.5, -2.5, 1e308, float("inf"), nan]
for left in numbers:
    row = []
    for right in 0, 3, -3, 2**31, 0.0, -0.5, nan:
        row += [left + right, left - right, left * right, left < right, left == right, left != right, left >= right]
        if right:
            row.append(left / right)
        if right and type(left) is type(right) is int:
            row += [left // right, left % right]
    print(*row)
for index in -3, -2, -1, 0, 1, 2, True:
    try:
        print([1, 2][index], (1, 2)[index])
    except IndexError as error:
        print(error)

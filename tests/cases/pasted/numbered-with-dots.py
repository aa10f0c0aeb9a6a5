print(1)
print(True)

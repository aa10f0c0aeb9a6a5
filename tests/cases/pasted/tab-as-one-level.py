print(2)
print(1)

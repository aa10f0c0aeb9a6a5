print((1, 2))
print(1)
print(2)
print("'text'")
missing

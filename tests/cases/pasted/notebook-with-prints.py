print(1, True)
print("a", False)
print("made")
print(1)

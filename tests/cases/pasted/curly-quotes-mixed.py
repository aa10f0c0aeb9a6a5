print("it’s", "he said “hi”", "a # b")
print(True, "It’s a docstring.")

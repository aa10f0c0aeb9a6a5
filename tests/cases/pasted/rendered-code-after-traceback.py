class Box:
    def size(self):
        return 1
print(Box().size())
print(isinstance(Box, type))
print(type(Box).__name__)

class A:

# comment
print(1)

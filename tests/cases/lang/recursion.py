def depth(n):
    return 0 if n == 0 else 1 + depth(n - 1)
print(depth(900))
def forever():
    forever()
try:
    forever()
except RecursionError:
    print("stopped")
forever()

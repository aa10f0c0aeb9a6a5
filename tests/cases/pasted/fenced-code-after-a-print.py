class A:
    n = 2
    def __init__(self): print(self.n)
A.n *= 2
A()

from typing import *


class Counted:
    def __iter__(self):
        return iter([1])

    def __len__(self):
        print("len")
        return 1


print(ContextManager, "Pattern" in globals())
print(*Counted(), sep="")

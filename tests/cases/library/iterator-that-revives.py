# itertools asks a source again after it has ended.
from itertools import takewhile

class Queue(list):
    def __iter__(self): return self
    def __next__(self):
        if not self:
            raise StopIteration
        return self.pop()

queue = Queue([1])
items = takewhile(bool, queue)
print(list(items))
queue.append(2)
print(list(items))

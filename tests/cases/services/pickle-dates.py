import pickle
from datetime import date, datetime, time, timedelta

class Event:
    def __init__(self, when):
        self.when = when

for when in date(2020, 1, 2), datetime(2020, 1, 2, 3, 4, 5, 6), time(7, 8), timedelta(1, 2):
    first, second = pickle.loads(pickle.dumps([Event(when), Event(when)]))
    print(repr(first.when), first.when == when, first.when is when, first.when is second.when)

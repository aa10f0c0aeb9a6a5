# Why does my datetime take the date branch?
from datetime import date, datetime, timedelta, time, timezone
for v in (date(2020,1,2), datetime(2020,1,2,3,4), timedelta(days=1), time(1,2), datetime(2020,1,1,tzinfo=timezone.utc)):
    print(repr(v), v, isinstance(v, date), type(v) is date, type(v).__mro__)
print(datetime(2020,1,2).strftime("%Y-%m-%d"), date(2020,1,2) == datetime(2020,1,2))
try: date(2020,1,2) < datetime(2020,1,2)
except TypeError as e: print(e)
try: isinstance(date(2020,1,2), datetime.date)
except TypeError as e: print(e)
print(type(datetime.date), isinstance(datetime.now(), date), isinstance(date.today(), datetime))

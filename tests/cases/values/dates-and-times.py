# A datetime is a date, but does not compare with one.
from datetime import date, datetime, time, timedelta, timezone

def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)

class Birthday(date):
    pass

day, moment = date(2020, 2, 28), datetime(2020, 2, 28, 23, 5)
beijing = timezone(timedelta(hours=8))
print(isinstance(datetime.now(), date), isinstance(date.today(), datetime), type(moment.date()), datetime.__mro__)
print(day + timedelta(2), moment + timedelta(hours=1.5), date(2021, 1, 1) - day, time(9, 30), f"{moment:%d %b %Y %I%p}")
attempt(
    lambda: (day, moment, time(1, 2, 3), timedelta(-1, 5), day.weekday(), date.max, moment.replace(tzinfo=beijing)),
    lambda: (moment.replace(tzinfo=beijing).astimezone(timezone.utc).isoformat(), datetime.combine(day, time(1)), day == moment),
    lambda: Birthday(2000, 1, 1) + timedelta(1),
    lambda: day < moment,
    lambda: moment - day,
    lambda: moment < moment.replace(tzinfo=beijing),
    lambda: (datetime.strptime("2020-01-02 03", "%Y-%m-%d %H"), day.replace(2021)),
    lambda: date(2021, 2, 29),
    lambda: date(2021, 13, 1),
    lambda: date("2021", 1, 1),
    lambda: time(24),
    lambda: timedelta("1"),
    lambda: datetime.fromisoformat("2020-01-02 03:04"),
)

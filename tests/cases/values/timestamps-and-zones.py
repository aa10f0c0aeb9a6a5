from datetime import date, datetime, timedelta, timezone, tzinfo


class Day(date):
    @classmethod
    def fromtimestamp(cls, stamp):
        print("fromtimestamp", type(stamp))
        return super().fromtimestamp(stamp)


class Moment(datetime):
    def __new__(cls, *fields):
        print("new", len(fields))
        return super().__new__(cls, *fields)


class Summer(tzinfo):
    def utcoffset(self, moment):
        print("utcoffset")
        return timedelta(hours=2)

    def dst(self, moment):
        print("dst")
        return timedelta(hours=1)


print(type(Day.today()), type(Moment.today()), type(Moment.now()), type(Moment.now(timezone.utc)))
print(datetime.fromtimestamp(86400.25, Summer()).time())
for stamp in (0, 1.0000005, -1.5, 1_700_000_000.9999996, True):
    print(repr(datetime.fromtimestamp(stamp, timezone.utc)))
print(datetime.fromtimestamp(1e9).timestamp(), datetime.fromtimestamp(1e9).astimezone(timezone.utc))
print(date.fromtimestamp(1e9) == datetime.fromtimestamp(1e9).date())
first, second = datetime.now(), datetime.now()
print(first <= second < first + timedelta(seconds=5), date.today() > date(2026, 1, 1))
for wrong in (lambda: datetime.now(1), lambda: timezone.utc.fromutc(1), lambda: Summer().fromutc(first)):
    try:
        wrong()
    except (TypeError, ValueError) as error:
        print(type(error).__name__, error)

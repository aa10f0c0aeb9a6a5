# Return values, side effects and the record of calls.
from unittest.mock import ANY, DEFAULT, MagicMock, Mock, PropertyMock, call, sentinel

db = Mock(**{"cursor.return_value.fetch.return_value": [1]}, port=5)
print(db.cursor().fetch(1, size=2, all=True), db.port, db.called, db.cursor.call_count, db.call_args)
db.close(sentinel.now)
db("x")
print(db.mock_calls, db.method_calls, db.cursor.mock_calls, db.close.call_args_list, sep="\n")
args, kwargs = db.close.call_args
print(args, kwargs, db.close.call_args == call(ANY), call.close(sentinel.now) in db.mock_calls, db.call_args != call(1))
db.close.assert_called_once_with(sentinel.now)
db.assert_any_call("x")
db.open.assert_not_called()
for check in (db.open.assert_called, db.open.assert_called_once, db.assert_not_called, db.assert_called_with):
    try:
        check()
    except AssertionError:
        print("failed")
db.reset_mock()
print(db.mock_calls, db.cursor().fetch.called, db.cursor().fetch())
for effect in ([1, KeyError("k"), DEFAULT], ValueError, lambda: 7):
    fake = Mock(side_effect=effect, return_value="plain")
    for _ in range(4):
        try:
            print(fake())
        except Exception as error:
            print(type(error).__name__)
magic = MagicMock()
print(len(magic), list(magic), int(magic), bool(magic), 1 in magic, magic == magic, magic != 1, float(magic))
magic.__iter__.return_value = [1, 2]
magic.__str__ = lambda self: "text"
magic.__getitem__.side_effect = {"a": 1}.get
magic.__len__ = Mock(return_value=3)
type(magic).size = PropertyMock(return_value=9)
with magic as entered:
    print(list(magic), list(magic), str(magic), magic["a"], len(magic), magic.size, type(entered + 1).__name__)
print(magic.method_calls, magic.__getitem__.mock_calls)
del magic.gone, magic.__iter__
print(hasattr(magic, "gone"), hasattr(magic, "__iter__"))
spy = Mock(wraps=[3])
print(spy.pop(), isinstance(spy, list), spy.mock_calls)
magic < 1

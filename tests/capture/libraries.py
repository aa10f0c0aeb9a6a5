"""Checks on real third-party classes: the engine must give the real answer, with exactly the right findings."""

import collections.abc as cabc
import datetime
import numbers
import typing
from unittest import mock

import django
import numpy as np
import pandas as pd
import pydantic
import sqlalchemy as sa
import typing_extensions
import wrapt
from django.conf import settings
from django.db import models
from django.utils.functional import SimpleLazyObject, empty, lazy
from django.utils.safestring import mark_safe
from harness import CaptureTest
from pandas.core.dtypes.generic import ABCDataFrame, ABCSeries
from rebuilding import Animal, Dog, Modules  # noqa: F401
from sqlalchemy import orm

settings.configure()
django.setup()


def tearDownModule():
    print(f"\n{CaptureTest.checks} checks")


class Libraries(CaptureTest):
    def check_all(self, *rows):
        for number, row in enumerate(rows):
            with self.subTest(number):
                self.check(*row)

    def test_numpy(self):
        self.check_all(
            (np.int64(1), int, False, "looks-related"),
            (np.uint8(1), (int, float), False, "looks-related"),
            (np.int64(1), np.integer, True, ""),
            (np.int32(1), numbers.Integral, True, "registered"),
            (np.int64(1), numbers.Number, True, "registered"),
            (np.float64(1), float, True, ""),
            (np.float32(1), float, False, ""),
            (np.float32(1), numbers.Real, True, "registered"),
            (np.float32(1), numbers.Integral, False, ""),
            (np.complex64(1), numbers.Complex, True, "registered"),
            (np.bool_(1), bool, False, "same-name"),
            (np.bool_(1), numbers.Number, False, ""),
            (np.str_("a"), str, True, ""),
            (np.zeros(1), cabc.Iterable, True, "structural"),
            (np.zeros(1), cabc.Sequence, False, "needs-registration"),
            (np.zeros(1), cabc.Hashable, False, ""),
            (np.zeros(1), np.array, "TypeError", "not-a-class"),
            (np.float64(1), np.dtype("float64"), "TypeError", "not-a-class"),
            (np.int64, numbers.Integral, True, "registered", True),
        )

    def test_pandas(self):
        self.check_all(
            (pd.Timestamp("2020"), datetime.datetime, True, ""),
            (pd.Timestamp("2020"), datetime.date, True, "surprising-base"),
            (pd.NaT, datetime.datetime, True, ""),
            (pd.NaT, pd.Timestamp, False, ""),
            (pd.Timedelta(1), datetime.timedelta, True, ""),
            (pd.Series([1]), cabc.Collection, True, "structural"),
            (pd.DataFrame(), cabc.Mapping, False, "needs-registration"),
            (pd.Series([1]), ABCSeries, True, ""),
            (pd.Series([1]), ABCDataFrame, False, ""),
            (pd.DataFrame, pd.DataFrame, False, "class-not-instance"),
        )

    def test_django(self):
        class User(models.Model):
            class Meta:
                app_label = "shop"

        class Size(models.TextChoices):
            SMALL = "s"

        self.check_all(
            (User(), models.Model, True, ""),
            (User, models.Model, False, "class-not-instance"),
            (User, models.Model, True, "", True),
            (SimpleLazyObject(User), User, True, "claimed-class"),
            (SimpleLazyObject(dict), cabc.Mapping, True, "claimed-class registered"),
            (lazy(str, str)("a"), str, False, ""),
            (mark_safe("a"), str, True, ""),
            (Size.SMALL, str, True, "surprising-base"),
            (User(), "shop.User", "TypeError", "not-a-class"),
            (User.objects.none(), models.query.EmptyQuerySet, True, ""),
        )
        asleep = SimpleLazyObject(User)
        self.check(asleep, (SimpleLazyObject, User), True, "")
        self.assertIs(asleep._wrapped, empty)

    def test_pydantic(self):
        class Item(pydantic.BaseModel):
            name: str = ""

        class Page(pydantic.BaseModel, typing.Generic[typing.AnyStr]):
            pass

        with self.assertWarns(UserWarning):
            Item.register(Dog)
        self.assertIn("__instancecheck__ = type.__instancecheck__", self.check(Dog(), Item, False, ""))
        self.check_all(
            (Item(), pydantic.BaseModel, True, ""),
            (Item, pydantic.BaseModel, False, "class-not-instance"),
            ({}, Item, False, ""),
            (pydantic.create_model("Item")(), Item, False, "same-name"),
            (Item(), cabc.Iterable, True, "structural"),
            (Page[str](), Page, True, ""),
            (Page(), Page[str], False, ""),
            (1, pydantic.PositiveInt, "TypeError", "not-a-class"),
        )

    def test_sqlalchemy(self):
        class Base(orm.DeclarativeBase):
            pass

        class Order(Base):
            __tablename__ = "orders"
            id = sa.Column(sa.Integer, primary_key=True)

        with sa.create_engine("sqlite://").connect() as connection:
            row = connection.execute(sa.text("select 1")).one()
        self.check_all(
            (Order(), Base, True, ""),
            (Order, Base, False, "class-not-instance"),
            (Order.id, sa.Column, False, ""),
            (sa.Integer, sa.types.TypeEngine, False, "class-not-instance"),
            (row, tuple, False, ""),
            (row, cabc.Sequence, True, ""),
            (row._mapping, cabc.Mapping, True, ""),
        )

    def test_wrapt(self):
        decorated = wrapt.decorator(lambda wrapped, instance, args, kwargs: wrapped(*args, **kwargs))(Animal)
        self.check_all(
            (wrapt.ObjectProxy(Dog()), Animal, True, "claimed-class"),
            (wrapt.ObjectProxy(1), int, True, "claimed-class"),
            (wrapt.ObjectProxy(1), str, False, ""),
            (wrapt.ObjectProxy([]), cabc.Sequence, True, "claimed-class registered"),
            (wrapt.ObjectProxy(1), wrapt.ObjectProxy, True, ""),
            (Dog(), decorated, True, ""),
            (wrapt.ObjectProxy(Dog), Animal, True, "", True),
        )

    def test_mock(self):
        self.check_all(
            (mock.Mock(spec=pd.DataFrame), pd.DataFrame, True, "claimed-class"),
            (mock.create_autospec(Dog, instance=True), Animal, True, "claimed-class"),
            (mock.MagicMock(), np.ndarray, False, ""),
            (mock.AsyncMock(spec=Dog), Dog, True, "claimed-class"),
            (Dog(), mock.MagicMock(), "TypeError", "not-a-class"),
        )

    def test_typing_extensions(self):
        self.assertIsNot(typing_extensions.Protocol, typing.Protocol)

        @typing_extensions.runtime_checkable
        class Barks(typing_extensions.Protocol):
            def bark(self): ...

        @typing_extensions.runtime_checkable
        class Shaped(typing_extensions.Protocol):
            shape: tuple

        class Unchecked(typing_extensions.Protocol):
            def bark(self): ...

        self.assertIn("stand-in for typing_extensions.Protocol", self.check(Dog(), Barks, True, "structural"))
        self.check_all(
            (Animal(), Barks, False, ""),
            (np.zeros(1), Shaped, True, "structural"),
            (Dog, Shaped, "TypeError", "protocol-rule", True),
            (Dog(), Unchecked, "TypeError", "protocol-rule"),
            (np.int64(1), typing_extensions.SupportsIndex, True, "structural"),
            ({}, typing_extensions.TypedDict("Row", {"x": int}), "TypeError", "not-a-class"),
        )

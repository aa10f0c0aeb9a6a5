# Validating a dataclass in __post_init__ works until a field is a List or a NewType.
import dataclasses
import enum
import typing

UserId = typing.NewType("UserId", int)


class Role(enum.Enum):
    ADMIN = "admin"


@dataclasses.dataclass
class User:
    name: str
    role: Role
    id: UserId
    tags: typing.List[str] = dataclasses.field(default_factory=list)

    def __post_init__(self):
        for field in dataclasses.fields(self):
            try:
                print(field.name, isinstance(getattr(self, field.name), field.type))
            except TypeError as error:
                print(field.name, error)


print(User("ann", "admin", UserId(1)))
print(dataclasses.asdict(User("bob", Role("admin"), UserId(2))))

"""Refuses the parts of the real package that the stand-in lacks."""

from __future__ import annotations

from _judge import libraries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn


class Withheld:
    """An attribute that can be neither read nor set."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: object = None) -> Withheld:
        # `isinstance` and `abc` look at the attributes of a class.
        return self if instance is None else self.__set__(instance, None)

    def __set__(self, instance: object, value: object) -> NoReturn:
        libraries.refuse(f"`{self.name}`")


def withhold(owner: type, names: str) -> None:
    for name in names.split():
        setattr(owner, name, Withheld(f"{owner.__name__}.{name}"))

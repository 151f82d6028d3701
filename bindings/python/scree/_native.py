"""scree.h, through ctypes."""

import ctypes as c
import operator
from pathlib import Path
from typing import Any, Sequence


class ScreeError(ValueError):
    """The engine refused an argument or a file."""


def _struct(**fields: Any) -> Any:
    return type("Struct", (c.Structure,), {"_fields_": list(fields.items())})


Int, Big, Real, Size = c.c_int32, c.c_uint64, c.c_double, c.c_size_t
Point, Rect, Vector = Int * 2, Int * 4, Real * 2
_Point = _struct(x=Int, y=Int)
_Rect = _struct(x=Int, y=Int, width=Int, height=Int)
_Vector = _struct(x=Real, y=Real)
List = _struct(data=c.c_void_p, count=Size)
Paint = _struct(chance=Real, temperature=Real, velocity=_Vector, has_temperature=Int, loose=Int)
Status = _struct(width=Int, height=Int, elements=Int, at_rest=Int, steps=Big, revision=Big)
Cell = _struct(
    element=Int,
    body=Int,
    temperature=Real,
    pressure=Real,
    ph=Real,
    voltage=Real,
    current=Real,
    velocity=Vector,
    wind=Vector,
)
Body = _struct(
    id=Int,
    awake=Int,
    area=Rect,
    centre=Vector,
    velocity=Vector,
    cosine=Real,
    sine=Real,
    spin=Real,
    mass=Real,
)
Event = _struct(kind=Int, element=Int, other=Int, strength=Int, at=Point, step=Big)
Hit = _struct(element=Int, body=Int, cell=Point, normal=Point, at=Vector)
BoxMove = _struct(box=Rect, blocked_x=Int, blocked_y=Int, grounded=Int)

_library = c.CDLL(str(Path(__file__).with_name("libscree_c.so")))
_library.scree_error.restype = c.c_char_p


def call(name: str, result: Any, *arguments: Any) -> Any:
    """Each argument must have its C type already, or be bytes or None."""
    function = getattr(_library, "scree_" + name)
    function.restype = result
    answer = function(*arguments)
    if result is not None and not answer:
        raise ScreeError(_library.scree_error().decode(errors="replace"))
    return answer


def whole(number: int, kind: Any = Int) -> Any:
    """ctypes would wrap what does not fit."""
    value = kind(operator.index(number))
    if value.value != number:
        raise OverflowError(f"{number} is out of range")
    return value


def text(word: str) -> bytes:
    if not isinstance(word, str):
        raise TypeError(f"expected a string, not {word!r}")
    if "\0" in word:
        raise ValueError(f"{word!r} has a null character")
    return word.encode(errors="surrogateescape")


def block(data: bytes) -> tuple[bytes, Any]:
    own = data if isinstance(data, bytes) else memoryview(data).tobytes()
    return own, Size(len(own))


def point(at: Sequence[int]) -> Any:
    x, y = at
    return _Point(whole(x), whole(y))


def rect(area: Sequence[int]) -> Any:
    x, y, width, height = area
    return _Rect(whole(x), whole(y), whole(width), whole(height))


def vector(way: Sequence[float]) -> Any:
    x, y = way
    return _Vector(x, y)


def choice(word: str, words: Sequence[str]) -> Any:
    if word not in words:
        raise ValueError(f"{word!r} is not one of {', '.join(words)}")
    return Int(words.index(word))


def items(listed: Any, kind: Any) -> Any:
    """A copy, since the engine's own lasts only until the next call."""
    size = listed.count * c.sizeof(kind)
    return (kind * listed.count).from_buffer_copy(c.string_at(listed.data, size))

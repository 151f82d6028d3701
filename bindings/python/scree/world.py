"""A world. Each method does what the C++ one of its name does."""

import ctypes as c
import math
import os
import struct
import threading
import weakref
import zlib
from functools import partial
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from . import _native as native
from ._native import block, choice, point, rect, text, vector, whole
from .layer import Layer
from .records import Body, BoxMove, Cell, Event, Hit, Point, Rect, Vector

Matter = Literal["solid", "powder", "liquid", "gas"]
Look = Literal["normal", "flat", "thermal", "flow", "pressure", "circuit"]
_EVENTS = ["ignition", "blast", "phase_change", "reaction", "impact", "blow", "break"]


class World:
    """A grid of cells inside a wall. Threads that share one take turns."""

    def __init__(self, size: Point = (320, 180), seed: int = 1, pack: str = "standard") -> None:
        width, height = size
        self._open("create", whole(width), whole(height), whole(seed, c.c_uint64), text(pack))

    @classmethod
    def load(cls, name_or_path: str | os.PathLike[str]) -> "World":
        """A built-in scene, or the file of a scene or a save."""
        world = cls.__new__(cls)
        world._open("load", text(os.fspath(name_or_path)))
        return world

    @classmethod
    def open(cls, scene_or_save: str | bytes) -> "World":
        world = cls.__new__(cls)
        data = scene_or_save.encode() if isinstance(scene_or_save, str) else scene_or_save
        world._open("open", *block(data))
        return world

    def __reduce__(self) -> tuple[Any, tuple[bytes]]:
        return World.open, (self.save(),)

    def __repr__(self) -> str:
        return "<scree.World {}x{} at step {}>".format(*self.size, self.steps)

    def _repr_png_(self) -> bytes:
        """How a notebook shows it."""
        scale = max(1, 640 // max(self.size))
        pixels = self.render().repeat(scale, 0).repeat(scale, 1)
        height, width, _ = pixels.shape
        rows = np.pad(pixels.reshape(height, -1), ((0, 0), (1, 0)))
        chunks = [
            b"IHDR" + struct.pack(">2I5B", width, height, 8, 6, 0, 0, 0),
            b"IDAT" + zlib.compress(rows.tobytes()),
            b"IEND",
        ]
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(one) - 4) + one + struct.pack(">I", zlib.crc32(one))
            for one in chunks
        )

    @property
    def size(self) -> Point:
        status = self._ask("get_status", native.Status)
        return status.width, status.height

    @property
    def steps(self) -> int:
        return int(self._ask("get_status", native.Status).steps)

    @property
    def at_rest(self) -> bool:
        return bool(self._ask("get_status", native.Status).at_rest)

    @property
    def revision(self) -> int:
        return int(self._ask("get_status", native.Status).revision)

    @property
    def cells(self) -> Layer:
        """Places in `elements`."""
        return self._layer("cells", np.uint16)

    @property
    def temperatures(self) -> Layer:
        """In °C."""
        return self._layer("temperatures", np.float32)

    def set_threads(self, threads: int) -> None:
        self._do("set_threads", whole(threads))

    def step(self, count: int = 1) -> None:
        # A few at a time, so that Ctrl+C is heard.
        while count > 60:
            self._do("step", whole(60))
            count -= 60
        self._do("step", whole(count))

    def hash(self) -> str:
        """As `scree run --json` gives it."""
        return f"{self._ask('hash', c.c_uint64).value:016x}"

    def save(self) -> bytes:
        return bytes(self._list("save", c.c_ubyte))

    def render(self, look: Look = "normal") -> NDArray[np.uint8]:
        """Indexed [y, x, channel], of R, G, B and A."""
        with self._lock:
            pixels = self._list("render", c.c_ubyte, choice(look, get_args(Look)))
            return np.frombuffer(pixels, np.uint8).reshape(*self.size[::-1], 4)

    def changed_since(self, revision: int) -> list[Rect]:
        return [
            _tuple(area)
            for area in self._list("changed_since", native.Rect, whole(revision, c.c_uint64))
        ]

    def find(self, element: str) -> int:
        """Its place in `elements`."""
        return int(self._ask("find_element", c.c_int32, text(element)).value)

    def tags(self, element: str) -> list[str]:
        with self._lock:
            return [
                tag.decode() for tag in self._list("element_tags", c.c_char_p, self._place(element))
            ]

    def value(self, element: str, key: str) -> float | str | None:
        """A key of an element as the pack gives it, such as "density" or "when_hot.into"."""
        number = self._ask("element_number", c.c_double, self._place(element), text(key)).value
        return self._text(self.find(element), key) if math.isnan(number) else float(number)

    def probe(self, at: Point) -> Cell:
        it = self._ask("probe", native.Cell, point(at))
        ph, voltage = (None if math.isnan(value) else value for value in (it.ph, it.voltage))
        return Cell(
            self.elements[it.element],
            it.temperature,
            it.pressure,
            _tuple(it.velocity),
            _tuple(it.wind),
            ph,
            voltage,
            it.current,
            it.body or None,
        )

    def dissolved_at(self, at: Point, element: str) -> float:
        return float(self._ask("dissolved_at", c.c_double, point(at), self._place(element)).value)

    def fill(
        self,
        area: Rect,
        element: str,
        *,
        chance: float = 1,
        temperature: float | None = None,
        velocity: Vector = (0, 0),
        loose: bool = False,
    ) -> None:
        if not 0 <= chance <= 1:
            raise ValueError(f"the chance must be from 0 to 1, not {chance}")
        # To C, a chance of 0 is the default.
        paint = native.Paint(
            chance or -1, temperature or 0, vector(velocity), temperature is not None, bool(loose)
        )
        self._do("fill", rect(area), self._place(element), c.byref(paint))

    def set_tint(self, at: Point, color: int | None) -> None:
        """As 0xRRGGBB."""
        self._do("set_tint", point(at), whole(-1 if color is None else color))

    def swap_cells(self, a: Point, b: Point) -> None:
        self._do("swap_cells", point(a), point(b))

    def copy(self, area: Rect) -> bytes:
        return bytes(self._list("copy", c.c_ubyte, rect(area)))

    def paste(self, copy: bytes, corner: Point) -> None:
        self._do("paste", *block(copy), point(corner))

    def set_velocity(self, area: Rect, velocity: Vector) -> None:
        self._do("set_velocity", rect(area), vector(velocity))

    def blow(self, area: Rect, wind: Vector) -> None:
        self._do("blow", rect(area), vector(wind))

    def explode(self, at: Point, reach: int, flame: str = "empty") -> None:
        self._do("explode", point(at), whole(reach), self._place(flame))

    def cast_ray(self, start: Vector, end: Vector, up_to: Matter = "powder") -> Hit | None:
        it = self._ask("cast_ray", native.Hit, vector(start), vector(end), _matter(up_to))
        if it.element == 0:
            return None
        return Hit(
            _tuple(it.cell),
            self.elements[it.element],
            _tuple(it.at),
            _tuple(it.normal),
            it.body or None,
        )

    def move_box(self, box: Rect, by: Point, climb: int = 0, up_to: Matter = "powder") -> BoxMove:
        it = self._ask(
            "move_box", native.BoxMove, rect(box), point(by), whole(climb), _matter(up_to)
        )
        return BoxMove(_tuple(it.box), bool(it.blocked_x), bool(it.blocked_y), bool(it.grounded))

    def outlines(
        self, area: Rect, tolerance: float = 0, up_to: Matter = "solid"
    ) -> list[list[Point]]:
        with self._lock:
            loops = self._list(
                "outlines", native.List, rect(area), c.c_double(tolerance), _matter(up_to)
            )
            return [
                [_tuple(corner) for corner in native.items(loop, native.Point)] for loop in loops
            ]

    def create_body(
        self,
        area: Rect,
        element: str,
        *,
        temperature: float | None = None,
        velocity: Vector = (0, 0),
    ) -> int:
        paint = native.Paint(1, temperature or 0, vector(velocity), temperature is not None)
        return int(
            self._ask(
                "create_body", c.c_int32, rect(area), self._place(element), c.byref(paint)
            ).value
        )

    def push_body(self, body: int, velocity: Vector, spin: float = 0) -> None:
        self._do("push_body", whole(body), vector(velocity), c.c_double(spin))

    def bodies(self) -> list[Body]:
        return [
            Body(
                it.id,
                _tuple(it.area),
                _tuple(it.centre),
                _tuple(it.velocity),
                math.atan2(it.sine, it.cosine),
                it.spin,
                it.mass,
                bool(it.awake),
            )
            for it in self._list("bodies", native.Body)
        ]

    def collect_events(self, on: bool = True) -> None:
        self._do("collect_events", c.c_bool(on))

    def take_events(self) -> list[Event]:
        ids = self.elements
        return [
            Event(
                _EVENTS[it.kind],
                _tuple(it.at),
                ids[it.element],
                ids[it.other],
                it.strength,
                it.step,
            )
            for it in self._list("take_events", native.Event)
        ]

    def record(self, on: bool = True) -> None:
        self._do("record", c.c_bool(on))

    def take_recording(self) -> bytes:
        return bytes(self._list("take_recording", c.c_ubyte))

    def replay(self, recording: bytes) -> None:
        try:
            self._do("replay", *block(recording))
        finally:
            # It may have changed the pack.
            self._list_elements()

    def _open(self, how: str, *arguments: Any) -> None:
        self._handle = c.c_void_p(native.call(how, c.c_void_p, *arguments))
        self._lock = threading.RLock()
        # At exit another thread may still be stepping it.
        weakref.finalize(self, native.call, "destroy", None, self._handle).atexit = False
        self._list_elements()

    def _list_elements(self) -> None:
        count = self._ask("get_status", native.Status).elements
        self.elements: tuple[str, ...] = tuple(
            str(self._text(place, "id")) for place in range(count)
        )

    def _do(self, name: str, *arguments: Any) -> None:
        with self._lock:
            native.call(name, c.c_bool, self._handle, *arguments)

    def _ask(self, name: str, kind: Any, *arguments: Any) -> Any:
        answer = kind()
        self._do(name, *arguments, c.byref(answer))
        return answer

    def _list(self, name: str, kind: Any, *arguments: Any) -> Any:
        with self._lock:
            return native.items(self._ask(name, native.List, *arguments), kind)

    def _text(self, place: int, key: str) -> str | None:
        with self._lock:
            found = self._ask("element_text", c.c_char_p, whole(place), text(key)).value
        return None if found is None else str(found.decode())

    def _place(self, element: str) -> Any:
        return whole(self.find(element))

    def _layer(self, name: str, dtype: Any) -> Layer:
        def transfer(verb: str, area: Rect, values: NDArray[Any]) -> None:
            self._do(
                verb + name, rect(area), c.c_void_p(values.ctypes.data), c.c_size_t(values.size)
            )

        return Layer(
            lambda: (self.size[1], self.size[0]),
            dtype,
            partial(transfer, "read_"),
            partial(transfer, "write_"),
        )


def _tuple(array: Any) -> Any:
    return tuple(array)


def _matter(word: str) -> Any:
    return choice(word, get_args(Matter))

"""What a world answers with. The headers in include/scree say what the fields mean."""

from typing import NamedTuple

Point = tuple[int, int]
Rect = tuple[int, int, int, int]
Vector = tuple[float, float]


class Cell(NamedTuple):
    element: str
    temperature: float
    pressure: float
    velocity: Vector
    wind: Vector
    ph: float | None
    voltage: float | None
    current: float
    body: int | None


class Body(NamedTuple):
    id: int
    area: Rect
    centre: Vector
    velocity: Vector
    angle: float
    spin: float
    mass: float
    awake: bool


class Event(NamedTuple):
    kind: str
    at: Point
    element: str
    other: str
    strength: int
    step: int


class Hit(NamedTuple):
    cell: Point
    element: str
    at: Vector
    normal: Point
    body: int | None


class BoxMove(NamedTuple):
    box: Rect
    blocked_x: bool
    blocked_y: bool
    grounded: bool

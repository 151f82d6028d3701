"""A falling-sand engine. Positions are in cells from the top left, and 60 steps make a second."""

from ._native import ScreeError
from .layer import Layer
from .records import Body, BoxMove, Cell, Event, Hit
from .world import World

__all__ = ["Body", "BoxMove", "Cell", "Event", "Hit", "Layer", "ScreeError", "World"]

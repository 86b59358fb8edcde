"""Owns a part of the engine that has a thread and devices of its own."""

import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from everstreet._engine import RunError

Engine = TypeVar("Engine")


class Held(Generic[Engine]):
    """The engine goes when this is closed or dropped. `noun` names its owner in errors."""

    def __init__(self, engine: Engine, noun: str) -> None:
        self._engines = [engine]
        self._noun = noun
        self._busy = threading.Lock()
        # This also runs at exit, before the drivers are unloaded beneath a frame that is being drawn.
        self.close = weakref.finalize(self, self._engines.clear)

    @property
    def is_open(self) -> bool:
        return bool(self._engines)

    @contextmanager
    def use(self) -> Iterator[Engine]:
        if not self._engines:
            raise RunError(f"this {self._noun} has been closed")
        if not self._busy.acquire(blocking=False):
            raise RunError(f"another thread is already waiting for this {self._noun}'s next frame")
        try:
            yield self._engines[0]
        finally:
            self._busy.release()

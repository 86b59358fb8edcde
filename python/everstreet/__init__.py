"""An endless procedural street that gives exactly labelled image streams.

`everstreet.torch` and `everstreet.avalanche` adapt it to those libraries.
"""

from everstreet._libraries import name_missing_package

with name_missing_package():
    from everstreet._engine import InputError, RunError
    from everstreet._engine import version as __version__

from everstreet.dataset import Dataset
from everstreet.frame import Frame, View
from everstreet.motion import JOINTS, Body, CoSimulator, MotionEvent, MotionUnit, Solver
from everstreet.simulation import ActorEvent, Agents, Simulation
from everstreet.stream import Stream

__all__ = [
    "JOINTS",
    "ActorEvent",
    "Agents",
    "Body",
    "CoSimulator",
    "Dataset",
    "Frame",
    "InputError",
    "MotionEvent",
    "MotionUnit",
    "RunError",
    "Simulation",
    "Solver",
    "Stream",
    "View",
    "__version__",
]

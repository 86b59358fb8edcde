"""An endless procedural street that gives exactly labelled image streams.

`everstreet.torch`, `everstreet.avalanche` and `everstreet.gym` adapt it to those libraries.
"""

from everstreet._libraries import name_missing_package

with name_missing_package():
    from everstreet._engine import InputError, RunError
    from everstreet._engine import version as __version__

from everstreet.dataset import Dataset
from everstreet.drive import Action, Checkpoint, Drive, Status
from everstreet.frame import Frame, Sweep, View
from everstreet.motion import JOINTS, Body, CoSimulator, MotionEvent, MotionUnit, Solver
from everstreet.simulation import ActorEvent, Agents, Simulation
from everstreet.stream import Stream

__all__ = [
    "JOINTS",
    "Action",
    "ActorEvent",
    "Agents",
    "Body",
    "Checkpoint",
    "CoSimulator",
    "Dataset",
    "Drive",
    "Frame",
    "InputError",
    "MotionEvent",
    "MotionUnit",
    "RunError",
    "Simulation",
    "Solver",
    "Status",
    "Stream",
    "Sweep",
    "View",
    "__version__",
]

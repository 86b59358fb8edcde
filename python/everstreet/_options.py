"""Hands a user's scenario and options to the engine."""

import json
import os
from collections.abc import Mapping
from typing import Any

from everstreet import _engine
from everstreet._engine import InputError

Scenario = str | os.PathLike[str] | Mapping[str, Any]


def to_json(value: object) -> str:
    """It also takes paths, NumPy's numbers and arrays, and any mapping."""

    def plain(other: Any) -> object:
        if isinstance(other, os.PathLike):
            return os.fspath(other)
        if isinstance(other, Mapping):
            return dict(other)
        if hasattr(other, "tolist"):
            return other.tolist()
        raise InputError(f"a scenario cannot hold {other!r}; give numbers, text, lists and dicts")

    return json.dumps(value, default=plain, ensure_ascii=False)


def assignments(changes: Mapping[str, Any]) -> list[str]:
    if not isinstance(changes, Mapping):
        raise InputError(f"set: expected a dict of dotted keys and their values, not {changes!r}")
    return [f"{key}={to_json(value)}" for key, value in changes.items()]


def option_values(scenario: Scenario, changes: Mapping[str, Any] | None, **others: object) -> dict[str, Any]:
    """Plain values, so that they can be pickled for a worker."""
    values = {name: value for name, value in others.items() if value is not None}
    if isinstance(scenario, Mapping):
        values |= {"scenario": "scenario", "scenario_text": to_json(scenario)}
    else:
        values["scenario"] = os.fspath(scenario)
    return values | {"set": assignments(changes or {})}


def engine_options(values: Mapping[str, Any]) -> _engine.Options:
    options = _engine.Options()
    for name, value in values.items():
        if name == "motions":
            options.set_motions(value.names, value.make_unit)
            continue
        try:
            setattr(options, name, value)
        except TypeError:
            raise InputError(f"{name} cannot be {value!r}") from None
    return options

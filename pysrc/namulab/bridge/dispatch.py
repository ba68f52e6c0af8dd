"""The worker's one way into Python: a request's name and JSON in, JSON out."""

import json
import traceback
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from namulab.base.notices import InputError
from namulab.base.plain import plain
from namulab.base.progress import Listener, listening
from namulab.bridge import REQUESTS


def _refusal(code: str, values: Mapping[str, Any]) -> dict[str, Any]:
    return {"error": {"code": code, "values": plain(values)}}


def _run(name: str, params: str) -> Any:
    import_module(f"namulab.bridge.{name.rpartition('.')[0]}")
    if name not in REQUESTS:
        raise LookupError(f"{name} is not marked as a request")
    return REQUESTS[name](**json.loads(params))


def _text(reply: dict[str, Any]) -> str:
    return json.dumps(reply, separators=(",", ":"), allow_nan=False)


def answer(name: str, params: str, listener: Listener = lambda stage, fraction: None) -> str:
    """The reply to a request: `{"result": ...}` or `{"error": {"code": ..., "values": ...}}`."""
    try:
        with listening(listener):
            return _text({"result": plain(_run(name, params))})
    except InputError as error:
        return _text(_refusal(error.code, error.values))
    except MemoryError:
        return _text(_refusal("out_of_memory", {}))
    except Exception as error:
        refusal = _refusal("internal_error", {"detail": f"{type(error).__name__}: {error}"})
        if isinstance(error, ModuleNotFoundError):
            # The worker may be able to install it and ask again.
            return _text({"missing_module": error.name, **refusal})
        traceback.print_exc()
        return _text(refusal)

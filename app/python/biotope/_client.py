"""Calls Biotope's library. native/interface.cpp has the other side, and the contract."""

from __future__ import annotations

import ctypes
import functools
import json
import os
import sys
import time
import warnings
import weakref
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Dict, Union

import numpy as np
import numpy.typing as npt

from ._errors import BiotopeWarning, Failed, PluginFailed, Refused
from ._progress import ProgressLine

PathLike = Union[str, "os.PathLike[str]"]
Reply = Dict[str, Any]

PROGRAMS = Path(__file__).parent / "_native" / "bin"

_ERRORS = {"refused": Refused, "plugin": PluginFailed, "failed": Failed}
_SECONDS_TO_STOP = 0.6


@functools.lru_cache(maxsize=None)
def _library() -> ctypes.CDLL:
    extension = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
    library = ctypes.CDLL(str(PROGRAMS / f"biotope-python{extension}"))
    library.biotope_client_new.restype = ctypes.c_void_p
    library.biotope_client_free.argtypes = [ctypes.c_void_p]
    library.biotope_client_call.argtypes = [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p]
    library.biotope_client_call.restype = ctypes.c_char_p
    library.biotope_client_take.argtypes = [ctypes.c_void_p, ctypes.c_size_t]
    library.biotope_client_take.restype = library.biotope_block_start.restype = ctypes.c_void_p
    library.biotope_block_start.argtypes = library.biotope_block_free.argtypes = [ctypes.c_void_p]
    library.biotope_use_programs_in(str(PROGRAMS).encode())
    return library


class _Block:
    """An array in the library's memory, which NumPy uses without a copy. It is freed with its last view."""

    def __init__(self, handle: int, described: Reply) -> None:
        weakref.finalize(self, _library().biotope_block_free, handle).atexit = False
        self.__array_interface__ = {
            "version": 3,
            "shape": (described["count"],),
            "typestr": np.dtype(described["type"]).str,
            "data": (_library().biotope_block_start(handle), False),
        }


def _plain(value: object) -> object:
    """For what `json` does not know."""
    if isinstance(value, (np.generic, np.ndarray)):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, range) or hasattr(value, "to_list"):  # as a pandas Series has
        return list(value)  # type: ignore[call-overload]
    raise TypeError(f"Biotope takes numbers, text, lists and dicts, not {type(value).__name__}")


_encode = json.JSONEncoder(default=_plain, allow_nan=False).encode


def _free(handle: int, owner: int) -> None:
    if os.getpid() == owner:  # a forked child must leave its parent's worker alone
        _library().biotope_client_free(handle)


def _warn(message: str) -> None:
    """Blames the nearest line outside this package."""
    level, frame = 2, sys._getframe(1)
    while frame.f_back is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, BiotopeWarning, stacklevel=level)


class Client:
    """Does one thing at a time, with at most one run. Its worker ends when it is closed or collected."""

    def __init__(self) -> None:
        self._handle: int = _library().biotope_client_new()
        self._owner = os.getpid()
        self.close = weakref.finalize(self, _free, self._handle, self._owner)
        # A daemon thread may still be in a call at exit. Workers end with the process anyway.
        self.close.atexit = False
        self.state: Reply = {}
        """What the library has last said of the run."""

    @property
    def usable(self) -> bool:
        """False once it is closed, and in a process that inherited it by `fork`."""
        return self.close.alive and os.getpid() == self._owner

    @property
    def address(self) -> int:
        """Names this client to the library, in a request to another."""
        return self._handle

    def call(self, operation: str, **arguments: object) -> Reply:
        try:
            request = _encode(arguments).encode()
        except ValueError:
            raise Refused("a number must be finite, and a list cannot hold itself") from None
        line = None
        try:
            reply = self._send(operation, request)
            while "progress" in reply:
                line = line or ProgressLine()
                line.show(reply["progress"])
                reply = self._send("wait")
        except BaseException:
            self._stop()
            raise
        finally:
            if line:
                line.clear()
        for message in reply.get("warnings", ()):
            _warn(message)
        if "error" in reply:
            raise _ERRORS[reply["error"]](reply["message"])
        return reply

    def take(self, block: Reply) -> npt.NDArray[Any]:
        """An array that the last reply describes."""
        if block["count"] == 0:
            return np.empty(0, block["type"])
        return np.asarray(_Block(_library().biotope_client_take(self._handle, block["index"]), block))

    def _send(self, operation: str, request: bytes = b"{}") -> Reply:
        reply: Reply = json.loads(_library().biotope_client_call(self._handle, operation.encode(), request))
        self.state.update(reply.get("state", ()))
        return reply

    def _stop(self) -> None:
        """After Ctrl-C. A step that will not end in time costs the worker, and the run is then opened again."""
        deadline = time.monotonic() + _SECONDS_TO_STOP
        stopped = False
        try:
            stopped = "progress" not in self._send("cancel")
            while not stopped and time.monotonic() < deadline:
                stopped = "progress" not in self._send("wait")
        finally:
            if not stopped:
                self._send("abandon")

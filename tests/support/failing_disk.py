"""A disk that fails one chosen read, write or sync, put under the real SQLite as its own tests do: in its VFS."""

import _sqlite3
import ctypes
from contextlib import contextmanager
from ctypes import CFUNCTYPE, POINTER, Structure, c_int, c_int64, c_void_p

_TRANSFER = CFUNCTYPE(c_int, c_void_p, c_void_p, c_int, c_int64)
_OPEN = CFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p, c_int, c_void_p)
_CALLS = {
    "read": (_TRANSFER, 266),
    "write": (_TRANSFER, 778),
    "truncate": (CFUNCTYPE(c_int, c_void_p, c_int64), 1546),
    "sync": (CFUNCTYPE(c_int, c_void_p, c_int), 1034),
}
"""Each with its own kind of SQLITE_IOERR."""


class _Methods(Structure):
    """sqlite3_io_methods, version 3."""

    _fields_ = (
        ("version", c_int),
        *((name, c_void_p) for name in ("close", "read", "write", "truncate", "sync")),
        ("rest", c_void_p * 13),
    )


class _Vfs(Structure):
    """The start of sqlite3_vfs."""

    _fields_ = (
        *((name, c_int) for name in ("version", "file_size", "longest_path")),
        *((name, c_void_p) for name in ("next", "name", "data", "open")),
    )


class FailingDisk:
    def __init__(self):
        self.calls, self.failures = 0, 0
        self._failing = range(0)
        self._wrapped, self._callbacks = {}, []
        # The module's handle also finds the symbols of the library that it is linked to.
        find = ctypes.CDLL(_sqlite3.__file__).sqlite3_vfs_find
        find.restype = POINTER(_Vfs)
        self._vfs = find(None).contents
        self._real_open = self._vfs.open

    def __enter__(self):
        self._vfs.open = self._callback(_OPEN, self._open)
        _ALIVE.append(self)
        return self

    def __exit__(self, *_):
        self._vfs.open = self._real_open

    @contextmanager
    def failing(self, at, for_good):
        """Counts calls from 0. The disk is well again afterwards."""
        self.calls, self.failures, self._failing = 0, 0, range(at, 10**9 if for_good else at + 1)
        try:
            yield
        finally:
            self._failing = range(0)

    def _open(self, vfs, name, file, flags, out):
        result = _OPEN(self._real_open)(vfs, name, file, flags, out)
        methods = c_void_p.from_address(file)
        if methods.value:
            if methods.value not in self._wrapped:
                self._wrapped[methods.value] = self._wrap(_Methods.from_address(methods.value))
            methods.value = ctypes.addressof(self._wrapped[methods.value])
        return result

    def _wrap(self, real):
        methods = _Methods.from_buffer_copy(real)
        for name, (kind, code) in _CALLS.items():
            setattr(methods, name, self._callback(kind, self._counted(kind(getattr(real, name)), code)))
        return methods

    def _counted(self, real, code):
        def call(*arguments):
            self.calls += 1
            if self.calls - 1 in self._failing:
                self.failures += 1
                return code
            return real(*arguments)

        return call

    def _callback(self, kind, function):
        self._callbacks.append(kind(function))
        return ctypes.cast(self._callbacks[-1], c_void_p).value


_ALIVE = []
"""A connection that is closed late still calls back into its disk."""

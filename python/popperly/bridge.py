"""The one module that talks to Prolog, through janus-swi or pyswip.

Values cross as terms, never as goal text: a str is an atom, an int an integer and a list
a list. Every request goes to popperly_border:serve/2.
"""

import atexit
import ctypes
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from typing import Any, Protocol

from popperly import paths, swipl
from popperly.errors import EngineError, InputError

BORDER = str(paths.PROLOG / "popperly" / "host" / "border.pl")
JANUS_NEEDS = 90112

lock = threading.RLock()


class Bridge(Protocol):
    name: str

    def serve(self, request: list[Any]) -> list[Any]: ...


@contextmanager
def _installation() -> Iterator[None]:
    """Point a bridge at our SWI-Prolog while it starts. Each would take the one on PATH."""
    variables = swipl.runtime_variables()
    ours = {"SWI_HOME_DIR": variables["PLBASE"], "LIBSWIPL_PATH": variables.get("PLLIBSWIPL", "")}
    theirs = {name: os.environ[name] for name in ours if name in os.environ}
    os.environ.update(ours)
    try:
        yield
    finally:
        for name in ours:
            del os.environ[name]
        os.environ.update(theirs)


class Janus:
    name = "janus"

    def __init__(self) -> None:
        with _installation():
            import janus_swi

        self._janus = janus_swi
        janus_swi.cmd("user", "use_module", BORDER, [])

    def serve(self, request: list[Any]) -> list[Any]:
        janus = self._janus
        guest = janus.engine() < 0  # apply_once crashes in a thread that has no Prolog engine
        if guest:
            janus.attach_engine()
        try:
            response: list[Any] = janus.apply_once("popperly_border", "serve", request)
        finally:
            if guest:
                janus.detach_engine()
        return response


class Pyswip:
    """Calls pyswip's foreign interface: its own queries are text, and escape nothing."""

    name = "pyswip"

    def __init__(self) -> None:
        with _installation():
            from pyswip import core

        if threading.current_thread() is not threading.main_thread():
            atexit.unregister(core.cleanupProlog)  # only the thread that started Prolog can stop it
        self._core = core
        self._call(b"user", b"use_module", [BORDER, []])

    def serve(self, request: list[Any]) -> list[Any]:
        response: list[Any] = self._call(b"popperly_border", b"serve", [request, None])
        return response

    def _call(self, module: bytes, name: bytes, arguments: list[Any]) -> Any:
        """Call a predicate once and return its last argument. None is a variable."""
        core = self._core
        guest = core.PL_thread_self() < 0  # an engine left attached would outlive its thread
        if guest and core.PL_thread_attach_engine(None) < 0:
            raise EngineError("this thread cannot get a Prolog engine")
        frame = core.PL_open_foreign_frame()
        try:
            first = core.PL_new_term_refs(len(arguments))
            for offset, argument in enumerate(arguments):
                if argument is not None:
                    self._put(first + offset, argument)
            predicate = core.PL_predicate(name, len(arguments), module)
            if not core.PL_call_predicate(None, core.PL_Q_NODEBUG, predicate, first):
                raise EngineError(f"{name.decode()} failed")
            return self._get(first + len(arguments) - 1)
        finally:
            core.PL_discard_foreign_frame(frame)
            if guest:
                core._lib.PL_thread_destroy_engine()

    def _put(self, term: int, value: Any) -> None:
        core = self._core
        if isinstance(value, str):
            text = value.encode()
            core.PL_put_chars(term, core.PL_ATOM | core.REP_UTF8, len(text), text)
        elif isinstance(value, int):
            core.PL_put_integer(term, value)
        else:
            core.PL_put_nil(term)
            head = core.PL_new_term_ref()
            for item in reversed(value):
                self._put(head, item)
                core.PL_cons_list(term, head, term)

    def _get(self, term: int) -> Any:
        core = self._core
        if core.PL_is_list(term):
            items, head, tail = [], core.PL_new_term_ref(), core.PL_copy_term_ref(term)
            while core.PL_get_list(tail, head, tail):
                items.append(self._get(head))
            return items
        text = ctypes.c_char_p()
        flags = core.CVT_ATOMIC | core.REP_UTF8
        if not core.PL_get_chars(term, ctypes.byref(text), flags) or text.value is None:
            raise EngineError("a term that is no list, atom or integer reached the border")
        return int(text.value) if core.PL_is_integer(term) else text.value.decode()


@cache
def bridge() -> Bridge:
    """janus where it is installed and SWI-Prolog suits it, else pyswip; or $POPPERLY_BRIDGE."""
    suits = int(swipl.runtime_variables()["PLVERSION"]) >= JANUS_NEEDS
    usual = "janus" if suits and find_spec("janus_swi") else "pyswip"
    name = os.environ.get("POPPERLY_BRIDGE") or usual
    if name not in ("janus", "pyswip"):
        raise InputError(f"POPPERLY_BRIDGE is {name!r}; it must be janus or pyswip")
    if name == "janus" and not suits:
        raise InputError("janus needs SWI-Prolog 9.1.12 or later; unset POPPERLY_BRIDGE")
    try:
        return Janus() if name == "janus" else Pyswip()
    except ImportError as error:
        raise InputError(
            f"cannot reach SWI-Prolog through {name} ({error}); run `make setup`"
        ) from error


def call(service: str, *arguments: Any) -> Any:
    """Ask one service of prolog/popperly/border.pl."""
    with lock:
        status, result = bridge().serve([service, *arguments])
    if status == "refused":
        raise InputError(result)
    if status == "failed":
        raise EngineError(f"{service}: {result}")
    return result

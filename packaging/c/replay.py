#!/usr/bin/env python3
"""Plays a level or project through libjumpwright, and prints what happens and the last hash.

Usage: replay.py FILE "right*90 right+jump*12 idle*30"
"""
import ctypes
import sys
from ctypes import POINTER, c_char_p, c_double, c_int, c_uint, c_void_p
from itertools import count

BUTTONS = {"idle": 0, "left": 1, "right": 2, "up": 4, "down": 8, "jump": 16, "fire": 32, "dash": 64}


class Error(ctypes.Structure):
    _fields_ = [("file", c_char_p), ("line", c_int), ("code", c_char_p), ("message", c_char_p)]
    file: bytes
    line: int
    code: bytes
    message: bytes


class Event(ctypes.Structure):
    _fields_ = [("type", c_char_p), ("id", c_char_p), ("x", c_double), ("y", c_double)]
    type: bytes
    id: bytes
    x: float
    y: float


jw = ctypes.CDLL("libjumpwright.so.0")
jw.jw_open.argtypes, jw.jw_open.restype = [c_char_p], c_void_p
jw.jw_close.argtypes, jw.jw_close.restype = [c_void_p], None
jw.jw_tick.argtypes, jw.jw_tick.restype = [c_void_p, c_uint], c_int
jw.jw_get_error.argtypes, jw.jw_get_error.restype = [c_void_p], POINTER(Error)
jw.jw_get_event.argtypes, jw.jw_get_event.restype = [c_void_p, c_int], POINTER(Event)
jw.jw_get_hash.argtypes, jw.jw_get_hash.restype = [c_void_p], c_char_p


def print_events(game: c_void_p) -> None:
    for index in count():
        if not (found := jw.jw_get_event(game, index)):
            return
        event: Event = found.contents
        print(f"{event.type.decode()} {event.id.decode()} at {event.x:.1f}, {event.y:.1f}")


def play(game: c_void_p, script: str) -> None:
    for word in script.split():
        names, _, ticks = word.partition("*")
        held = sum(BUTTONS[name] for name in names.split("+"))
        for _tick in range(int(ticks or 1)):
            jw.jw_tick(game, held)
            print_events(game)
    if found := jw.jw_get_error(game):
        error: Error = found.contents
        sys.exit(f"{error.file.decode()}:{error.line}: {error.message.decode()} [{error.code.decode()}]")
    print(jw.jw_get_hash(game).decode())


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    game = c_void_p(jw.jw_open(sys.argv[1].encode()))
    try:
        play(game, sys.argv[2])
    finally:
        jw.jw_close(game)


if __name__ == "__main__":
    main()

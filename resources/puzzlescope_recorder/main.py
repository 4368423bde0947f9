"""Runs the program as Python itself would, under a Recorder and a Watchdog.

Arguments: RECORDING STOP_FILE PARENT_ID SECONDS PROGRAM [ARGUMENTS]. The run stops once STOP_FILE exists.
"""

import builtins
import contextlib
import io
import os
import sys
import threading
import traceback
import types
from typing import Any, BinaryIO

from .recorder import Ending, Recorder
from .supervisor import supervise
from .watchdog import Watchdog


class Output(io.BufferedIOBase):
    """Records what is written to a standard stream, and passes it on."""

    name = "<recorded>"

    def __init__(self, recorder: Recorder, kind: str, stream: BinaryIO) -> None:
        self.recorder = recorder
        self.kind = kind
        self.stream = stream

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.stream.fileno()

    def write(self, data: Any) -> int:
        self.recorder.add_text(self.kind, data)
        try:
            self.stream.write(data)
            self.stream.flush()
        except OSError:
            self.stream = io.BufferedWriter(io.FileIO(os.devnull, "w"))  # Nobody reads, but the recording is still wanted.
        return len(data)


def record_streams(recorder: Recorder, watchdog: Watchdog) -> None:
    """Replaces standard output, standard error and input() with ones that are recorded."""
    plain_input = input

    def recorded_input(prompt: object = "") -> str:
        # On a terminal, input() would write its prompt past sys.stdout.
        print(prompt, end="", flush=True)
        watchdog.is_asking = True
        try:
            answer = plain_input()
        finally:
            watchdog.is_asking = False
        recorder.add_text("in", (answer + "\n").encode(errors="replace"))
        return answer

    def recorded(kind: str, stream: BinaryIO) -> io.TextIOWrapper:
        output: Any = Output(recorder, kind, stream)
        return io.TextIOWrapper(output, "utf-8", "replace", "\n", line_buffering=True)

    builtins.input = recorded_input
    sys.stdout, sys.stderr = recorded("out", sys.stdout.buffer), recorded("err", sys.stderr.buffer)


def error_line(recorder: Recorder, error: BaseException) -> int:
    """The student's line on which the error was raised, or 0."""
    if isinstance(error, SyntaxError) and error.filename:
        offset = recorder.offset_of(error.filename)
        if offset is not None:
            return offset + (error.lineno or 1)
    lines = [(recorder.offsets.get(frame.f_code.co_filename), line) for frame, line in traceback.walk_tb(error.__traceback__)]
    return next((offset + line for offset, line in reversed(lines) if offset is not None and line), 0)


def run(path: str, recorder: Recorder) -> Ending:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = path
    try:
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec", dont_inherit=True)
        sys.settrace(recorder.on_call)
        try:
            exec(code, vars(module))
        finally:
            was_traced = sys.gettrace() is not None
            sys.settrace(None)
            # The tracer runs out of depth only a few calls before the program does.
            if not was_traced and sys.exc_info()[0] is not RecursionError:
                recorder.note_lost_trace()
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            print(leaving.code, file=sys.stderr)
    except BaseException as error:
        text = error.msg if isinstance(error, SyntaxError) else str(error)
        return Ending("error", f"{type(error).__name__}: {text}" if text else type(error).__name__, error_line(recorder, error))
    return Ending("finished")


def main(arguments: list[str]) -> None:
    recording, stop_file, parent, seconds, *sys.argv = arguments
    supervise()
    path = os.path.realpath(sys.argv[0])
    sys.path[0] = os.path.dirname(path)
    recorder = Recorder(recording, sys.path[0])
    recorder.add_source(path)
    recorder.flush()
    watchdog = Watchdog(recorder, stop_file, int(parent), float(seconds))
    record_streams(recorder, watchdog)
    streams = (sys.stdout, sys.stderr)
    watchdog.start()
    # The recorder's own calls must not use up the program's depth.
    sys.setrecursionlimit(sys.getrecursionlimit() + 50)

    ending = run(path, recorder)
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    for stream in streams:
        with contextlib.suppress(ValueError):  # The program may have closed it.
            stream.flush()
    # Python then shuts down as usual, which writes out any files that the program has left open.
    recorder.complete(ending)

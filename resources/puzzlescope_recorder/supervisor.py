"""Ends the processes that the program starts, however the program itself ends. It works only on Linux.

A process group would do this anywhere, but a program in a group of its own can't read the terminal or get its Ctrl+C.
So there are three processes. The launcher is the one that Puzzlescope started, and may kill without warning. Its child,
the supervisor, adopts every orphan of the program's. The supervisor's child runs the program.
"""

import contextlib
import os
import signal
import sys

PR_SET_PDEATHSIG = 1
PR_SET_CHILD_SUBREAPER = 36

if sys.platform == "linux":
    def children() -> list[int]:
        found = []
        for name in filter(str.isdigit, os.listdir("/proc")):
            with contextlib.suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb") as file:
                # The parent's id is the second field after the command's name, which is in brackets.
                if int(file.read().rpartition(b")")[2].split()[1]) == os.getpid():
                    found.append(int(name))
        return found

    def end_descendants() -> None:
        """The children of a process that is killed become ours, and are found in the next round."""
        spared: set[int] = set()
        while remaining := set(children()) - spared:
            for child in remaining:
                try:
                    os.kill(child, signal.SIGKILL)
                    os.waitpid(child, 0)
                except OSError:
                    spared.add(child)  # It runs as another user.

    def supervise() -> None:
        """Returns only in the process that is to run the program."""
        try:
            import ctypes
            prctl = ctypes.CDLL(None).prctl
        except (ImportError, OSError, AttributeError):
            return
        launcher = os.getpid()
        awaited = {signal.SIGCHLD, signal.SIGTERM, signal.SIGHUP}
        # Ctrl+C is for the program alone, which then completes its recording.
        usual_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, *awaited})
        if supervisor := os.fork():
            os.waitpid(supervisor, 0)
            os._exit(0)

        prctl(PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))
        prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGTERM))
        program = os.fork()
        if program == 0:
            prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
            signal.pthread_sigmask(signal.SIG_SETMASK, usual_mask)
            return
        while os.getppid() == launcher and signal.sigwait(awaited) == signal.SIGCHLD:
            if os.waitpid(program, os.WNOHANG)[0] == program:
                break
        end_descendants()
        os._exit(0)
else:
    def supervise() -> None:
        """Other systems have no way to adopt orphans."""

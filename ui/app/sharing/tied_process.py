"""A program that cannot outlive this process, even if this one is killed and runs no more code."""

import asyncio
import ctypes
import os
import signal
import subprocess
import sys
from asyncio.subprocess import Process
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

REAPING_SECONDS = 2


@asynccontextmanager
async def tied_process(command: Sequence[str], environment: Mapping[str, str]) -> AsyncIterator[Process]:
    """It ends with the block, and so does all that it started. Both its outputs are in `stdout`.

    Ctrl-C does not reach it. Raises OSError.
    """
    process = await _spawn(command, environment)
    try:
        async with _tied(process):
            yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        with suppress(TimeoutError):  # Only a child that left the family could keep the output open.
            await asyncio.wait_for(process.communicate(), REAPING_SECONDS)


if sys.platform == "win32":
    _SUSPENDED = 0x4
    _EXTENDED_LIMITS = 9
    _KILL_ON_JOB_CLOSE = 0x2000
    _TERMINATE_QUOTA_AND_RESUME = 0x1 | 0x100 | 0x800

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", ctypes.c_uint32),
            ("affinity", ctypes.c_size_t),
            ("scheduling", ctypes.c_uint32 * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    async def _spawn(command: Sequence[str], environment: Mapping[str, str]) -> Process:
        """Starts the program suspended, so that it does nothing before it is tied."""
        return await asyncio.create_subprocess_exec(
            *command,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            creationflags=_SUSPENDED | subprocess.CREATE_NO_WINDOW,
        )

    @asynccontextmanager
    async def _tied(process: Process) -> AsyncIterator[None]:
        """Windows ends a job's processes when its last handle closes, and only this process has one."""
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        member = ctypes.c_void_p(kernel.OpenProcess(_TERMINATE_QUOTA_AND_RESUME, False, process.pid))
        limits = _JobLimits(flags=_KILL_ON_JOB_CLOSE)
        try:
            if not (
                kernel.SetInformationJobObject(
                    job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
                )
                and kernel.AssignProcessToJobObject(job, member)
            ):
                raise ctypes.WinError(ctypes.get_last_error())
            if ctypes.WinDLL("ntdll").NtResumeProcess(member):
                raise OSError("Windows would not let it run")
            yield
        finally:
            kernel.CloseHandle(member)
            kernel.CloseHandle(job)

else:
    # The shell becomes the program, and leaves a watcher in its process group. The watcher reads a pipe that
    # only this process can write to, so it wakes when this process is gone. It works on macOS as on Linux.
    _WATCHED = 'exec 3<&0; (read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-'

    async def _spawn(command: Sequence[str], environment: Mapping[str, str]) -> Process:
        return await asyncio.create_subprocess_exec(
            *("/bin/sh", "-c", _WATCHED, "sh", *command),
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )

    @asynccontextmanager
    async def _tied(process: Process) -> AsyncIterator[None]:
        try:
            yield
        finally:
            with suppress(ProcessLookupError, PermissionError):  # macOS says the latter of a dead group.
                os.killpg(process.pid, signal.SIGKILL)

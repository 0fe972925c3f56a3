import os
from concurrent.futures.process import BrokenProcessPool
from functools import partial

import pytest

from ui.live.workers import WorkerPool


async def test_a_crashed_worker_fails_its_job_and_is_replaced():
    pool = WorkerPool()
    try:
        with pytest.raises(BrokenProcessPool):
            await pool.run(partial(os._exit, 1))
        assert await pool.run(os.getppid) == os.getpid()
    finally:
        pool.stop()

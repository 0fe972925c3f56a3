"""What the server benchmarks share."""

import statistics

import psutil


def median_and_p95(milliseconds):
    return statistics.median(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]


def cpu_ms(server):
    times = psutil.Process(server.process.pid).cpu_times()
    return 1000 * (times.user + times.system)


def memory_mb(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6

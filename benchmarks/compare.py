"""Times `tarok compare` from an empty cache, and two workers beside one."""

import os
import subprocess
import sys
import tempfile
import time


def seconds(workers: int) -> float:
    command = [sys.executable, "-m", "tarok", "compare", "slovenian", "slovenian+piccolo", "--deals", "1000"]
    with tempfile.TemporaryDirectory() as cache:
        start = time.perf_counter()
        environment = os.environ | {"TAROK_CACHE": cache}
        subprocess.run([*command, "--workers", str(workers)], env=environment, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start


if __name__ == "__main__":
    two, one = seconds(2), seconds(1)
    print(f"1,000 paired deals: {two:.0f} s with two workers, {one:.0f} s with one ({one / two:.2f}×)")

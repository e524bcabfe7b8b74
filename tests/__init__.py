"""Set before anything heavy is imported, since each worker would pay for it."""

import gc
import os
import sys

sys.dont_write_bytecode = False  # Many containers turn it off, and then every run compiles every library.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As `dicenight` does.
gc.set_threshold(50_000, 20, 20)  # As `dicenight run` does.

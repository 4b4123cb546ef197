"""The referee: commands, storage, reports, and the Discord and terminal front ends."""

import os

# Set before NumPy loads. The odds' matrices are too small to gain from more threads, and one
# request must not take every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

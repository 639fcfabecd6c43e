"""The judge's Python runtime. It imports little, since each import delays every start."""

"""The trained networks: their inputs, their weights, and running them in plain Python.

The scripts in `examples/training` compile the very same input functions, so those keep to what Numba can do.
"""

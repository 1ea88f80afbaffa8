"""The built-in computations: a folder each, found by name, and grouped by chapter."""

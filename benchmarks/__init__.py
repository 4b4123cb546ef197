"""Timings, run by hand. No test depends on the clock."""

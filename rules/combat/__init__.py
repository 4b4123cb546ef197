"""One battle, from the first shot to the capture."""

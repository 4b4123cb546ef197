"""Board style: the referee holds the whole position, and runs the whole turn."""

"""Reading what players type."""

"""A turn at a table: attacks are declared, confirmed, answered and fought."""

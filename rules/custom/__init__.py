"""A group's own rules and boards, read from the files that it uploads."""

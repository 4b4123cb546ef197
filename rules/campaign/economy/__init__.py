"""Buying, placing and collecting."""

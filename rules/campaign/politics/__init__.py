"""Neutrals, peace and war."""

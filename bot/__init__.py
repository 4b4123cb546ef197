"""The referee: commands, storage, reports, and the Discord and terminal front ends."""

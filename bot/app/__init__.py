"""Commands and seats. Nothing here knows Discord or a terminal."""

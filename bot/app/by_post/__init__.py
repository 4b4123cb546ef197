"""What keeps a game by post moving: who is awaited, by when, and going back."""

"""The pack `pacific40-house`."""

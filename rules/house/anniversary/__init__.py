"""The pack `aa50-house`."""

"""The pack `pacific-variants`."""

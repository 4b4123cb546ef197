"""The pack `chain-of-command`: officers, and the camps that hold captured ones."""

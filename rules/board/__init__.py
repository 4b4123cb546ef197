"""The boards: their zones, borders, money and opening positions."""

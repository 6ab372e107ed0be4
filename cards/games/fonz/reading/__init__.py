"""What a card does, read from its plain words."""

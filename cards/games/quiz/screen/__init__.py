"""Quiz night on a TV, a host's screen and phones."""

"""What every game has: the protocol, a match, refusals, phrases and typed text."""

"""People and computers round one device."""

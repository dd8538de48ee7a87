"""The site builder and the command line. Only the commands are public."""

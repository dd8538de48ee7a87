"""What the commands say when they cannot go on."""


class BuildError(Exception):
    """Its message names the cause and what to do. It is shown without a traceback."""

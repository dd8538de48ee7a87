"""Where our own templates and site sources are."""

from pathlib import Path


def _find(name: str) -> Path:
    """Return that path beside the package once it is installed, and else at the root of the checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).exists() else package.parents[1] / name


TEMPLATES = _find("templates")
SITE = _find("site")
LICENCE = _find("LICENSE")

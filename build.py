"""Build the site: the same as `asobikata build`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[:0] = [str(Path(__file__).parent / folder) for folder in ("engine", "builder")]
    from asobikata_site.cli import main

    sys.exit(main(["build", *sys.argv[1:]]))

"""The files that a new course begins with, from templates/starter."""

from ..data import TEMPLATES

WORKFLOW = ".github/workflows/pages.yml"
ADDRESS_LINE = 8  # Of the workflow.
_STARTER = TEMPLATES / "starter"
# Under their real names, Git and packaging tools would obey these or leave them out.
_RENAMED = {"gitignore": ".gitignore", "pages.yml": WORKFLOW}


def starter(address: str) -> dict[str, str]:
    """Return the texts by path. The workflow installs Asobikata from that address."""
    found = {path.relative_to(_STARTER).as_posix(): path for path in _STARTER.rglob("[!.]*") if path.is_file()}
    files = {_RENAMED.get(name, name): found[name].read_text("utf-8") for name in sorted(found)}
    return files | {WORKFLOW: files[WORKFLOW].replace('ASOBIKATA: ""', f'ASOBIKATA: "{address}"')}

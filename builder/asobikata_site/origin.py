"""Where this copy of the project came from, as an address that pip can install from on another machine."""

import json
import re
import subprocess
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from .data import LICENCE


def origin() -> str | None:
    """Return the address that this copy came from, or `None` if that is unknown or is a place on this machine."""
    try:
        record = json.loads(metadata.distribution("asobikata").read_text("direct_url.json") or "")
    except (metadata.PackageNotFoundError, ValueError):
        return _of_checkout(LICENCE.parent, "HEAD")
    return of_install(record)


def of_install(record: dict[str, Any]) -> str | None:
    """Return the address that pip installed from. `record` is what it wrote in direct_url.json."""
    url, vcs = record.get("url", ""), record.get("vcs_info", {})
    commit = vcs.get("commit_id", "")
    if url.startswith("file:"):
        return _of_checkout(Path(url2pathname(urlsplit(url).path)), commit or "HEAD")
    if vcs:
        return _repository(url, commit) if vcs.get("vcs") == "git" else None
    return None if "?" in url else _public(url)  # A query is likely to be a key, without which the rest is no use.


def _of_checkout(folder: Path, revision: str) -> str | None:
    if not (folder / ".git").exists():  # Else Git would answer for some repository around it.
        return None
    remotes = _git(folder, "remote").split()
    if not remotes:
        return None
    remote = "origin" if "origin" in remotes else remotes[0]
    pushed = _git(folder, "for-each-ref", f"--contains={revision}", f"refs/remotes/{remote}")
    commit = _git(folder, "rev-parse", revision) if pushed else ""
    return _repository(_git(folder, "config", f"remote.{remote}.url"), commit)


def _git(folder: Path, *arguments: str) -> str:
    try:
        done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, timeout=20, check=True)
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout.decode(errors="replace").strip()


def _repository(url: str, commit: str) -> str | None:
    # A workflow has no SSH key, and hosts serve the same path over HTTPS.
    if ssh := re.fullmatch(r"ssh://(?:[^/]*@)?([\w.-]+)(?::\d+)?/(.+)|(?:[^/]*@)?([\w.-]+):(?!/)(.+)", url):
        url = f"https://{ssh[1] or ssh[3]}/{ssh[2] or ssh[4]}"
    address = _public(url)
    return address and f"git+{address}" + (f"@{commit}" if re.fullmatch(r"[0-9a-f]{40,64}", commit) else "")


def _public(url: str) -> str | None:
    """Return the address, if it is fit to be published.

    Without any user, password or query. It has a host's full name, and nothing that YAML or a shell would read.
    """
    found = re.fullmatch(r"(https?://)(?:[^/]*@)?((?:[\w-]+\.)+[A-Za-z]{2,})((?::\d+)?/[\w.~%+/-]+)(?:[?#].*)?", url)
    return "".join(found.groups()) if found and not found[2].endswith((".local", ".localhost")) else None

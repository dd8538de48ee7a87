"""What Windows does differently, acted out here."""

import socket
from pathlib import Path

import pytest

from asobikata_site.commands import output, serve
from asobikata_site.errors import BuildError


def test_serve_does_not_ask_to_share_its_port(monkeypatch):
    monkeypatch.setattr(serve.sys, "platform", "win32")
    with serve._listen(0) as server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)


def test_a_folder_that_a_virus_scanner_holds_is_waited_for(tmp_path, monkeypatch):
    site, rename, holds = tmp_path / "site", Path.rename, [2]

    def held(folder, name):
        holds[0] -= folder.name == "new"
        if folder.name == "new" and holds[0] >= 0:
            raise PermissionError(13, "Access is denied")
        return rename(folder, name)

    monkeypatch.setattr(Path, "rename", held)
    monkeypatch.setattr(output.time, "sleep", lambda seconds: None)
    output.write({"index.html": b"one"}, site)
    holds[0] = 99
    with pytest.raises(BuildError, match="no program has the folder open"):
        output.write({"index.html": b"two"}, site)
    assert (site / "index.html").read_bytes() == b"one"

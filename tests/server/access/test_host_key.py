import errno
import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from server.access import AccessError, load_host_key

NAME = "ssh_host_ed25519_key"


def test_the_key_is_made_once(tmp_path):
    keys = tmp_path / "data" / "keys"
    key = load_host_key(keys)
    assert key.get_algorithm() == "ssh-ed25519"
    assert load_host_key(keys) == key
    assert [path.name for path in keys.iterdir()] == [NAME]


def test_the_key_is_private_while_written_and_appears_only_when_whole(tmp_path, monkeypatch):
    seen = []

    def fsync(descriptor):
        seen.append((stat.S_IMODE(os.fstat(descriptor).st_mode), (tmp_path / NAME).exists()))

    monkeypatch.setattr(os, "fsync", fsync)
    umask = os.umask(0)
    try:
        load_host_key(tmp_path)
    finally:
        os.umask(umask)
    assert seen == [(0o600, False)]
    assert stat.S_IMODE((tmp_path / NAME).stat().st_mode) == 0o600


def test_servers_that_start_together_agree(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        keys = pool.map(load_host_key, [tmp_path] * 8)
    assert len({key.get_fingerprint() for key in keys}) == 1


def test_a_full_disk_leaves_nothing_behind(tmp_path, monkeypatch):
    def fsync(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(AccessError, match="No space left"):
        load_host_key(tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda key: b"",
        lambda key: key.export_private_key()[:150],
        lambda key: key.export_private_key().replace(b"AAAA", b"////"),
        lambda key: key.export_public_key(),
        lambda key: key.export_private_key("pkcs8-pem", passphrase="secret"),
    ],
    ids=["empty", "cut", "garbled", "public", "passphrase"],
)
def test_a_damaged_key_is_refused_and_kept(tmp_path, ada, damage):
    data = damage(ada.key)
    (tmp_path / NAME).write_bytes(data)
    with pytest.raises(AccessError, match="damaged or has a passphrase"):
        load_host_key(tmp_path)
    assert (tmp_path / NAME).read_bytes() == data


def test_a_dangling_link_is_not_replaced(tmp_path):
    (tmp_path / NAME).symlink_to("unmounted")
    with pytest.raises(AccessError, match="Cannot read"):
        load_host_key(tmp_path)
    assert (tmp_path / NAME).is_symlink()


def test_a_keys_directory_that_is_a_file(tmp_path):
    (tmp_path / "keys").touch()
    with pytest.raises(AccessError, match="Cannot create"):
        load_host_key(tmp_path / "keys")

from dataclasses import dataclass

import asyncssh
import pytest

from server.access import Access


@dataclass
class Person:
    key: asyncssh.SSHKey
    line: str
    fingerprint: str


def person(name, algorithm="ssh-ed25519"):
    key = asyncssh.generate_private_key(algorithm, comment=name)
    return Person(key, key.export_public_key().decode().strip(), key.get_fingerprint())


@pytest.fixture(scope="session")
def ada():
    return person("ada@laptop")


@pytest.fixture(scope="session")
def bo():
    return person("bo@laptop")


@pytest.fixture(scope="session")
def cleo():
    return person("cleo", "ssh-rsa")


@pytest.fixture(scope="session")
def dev():
    return person("dev", "ecdsa-sha2-nistp256")


@pytest.fixture
def access(tmp_path):
    return Access(tmp_path)


@pytest.fixture
def save(tmp_path):
    def save(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))

    return save

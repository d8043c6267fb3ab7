"""The lists as people really save them."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from server.access.lines import read_ban_line, read_key_line
from server.access.listing import read_listing


@pytest.mark.parametrize(
    ("layout", "encoding"),
    [
        ("{0}\n{1}\n{2}", "utf-8"),
        ("{0}\r\n{1}\r\n{2}\r\n", "utf-8-sig"),
        ("{0}\r{1}\r{2}\r", "utf-8"),
        ("\n# team\n  {0}  \n\n\t{1} # work\n   # left\n\u00a0{2}\n\n", "utf-8"),
        ("\ufeff{0}\n\ufeff{1}\n\ufeff{2}\n", "utf-8"),
        ("# Zoë's list\n{0} Zoë\n{1}\n{2}\n", "cp1252"),
        ("{0} ada's \"old key\n{1} made by ssh-keygen\n{2}\n", "utf-8"),
    ],
)
def test_saved_forms(access, save, ada, cleo, dev, layout, encoding):
    save("authorized_keys", layout.format(ada.line, cleo.line, dev.line), encoding)
    assert all(access.admits(who.fingerprint) for who in (ada, cleo, dev))
    assert access.problems() == []


def test_a_key_commented_out_admits_nobody(access, save, ada):
    save("authorized_keys", f"# {ada.line}\n#{ada.line}")
    assert not access.admits(ada.fingerprint)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_utf_16_is_named_once(access, save, ada, bo, encoding):
    save("authorized_keys", f"{ada.line}\r\n{bo.line}\r\n", encoding)
    assert access.problems() == [
        "authorized_keys line 1: looks like UTF-16; save the file as UTF-8"
    ]


def exported(key, form):
    export = key.export_private_key if form.startswith("private") else key.export_public_key
    return export(form.removeprefix("private ")).decode().strip()


@pytest.mark.parametrize("name", ["authorized_keys", "bans"])
@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ("private openssh", "a private key"),
        ("private pkcs1-pem", "a private key"),
        ("private pkcs8-pem", "a private key"),
        ("rfc4716", "RFC 4716"),
        ("pkcs1-pem", "-m PEM"),
        ("pkcs8-pem", "-m PKCS8"),
    ],
)
def test_other_formats_are_named_and_never_echoed(access, save, caplog, cleo, name, form, cause):
    block = exported(cleo.key, form).splitlines()
    save(name, "\n".join(["# keys", *block, "oops"]))
    first, second = access.problems()
    assert first.startswith(f"{name} line 2: ")
    assert cause in first
    assert second.startswith(f"{name} line {len(block) + 2}: ")
    assert not any(line[:12] in caplog.text for line in block if len(line) > 12)


def test_a_putty_private_key(access, save):
    save("admins", "PuTTY-User-Key-File-3: ssh-ed25519\nEncryption: none\nPrivate-MAC: 00\n")
    (problem,) = access.problems()
    assert problem.startswith("admins line 1: a private key")


def test_half_a_private_key_hides_no_good_line(access, save, ada, bo):
    save("authorized_keys", exported(bo.key, "private openssh")[:150] + "\n" + ada.line)
    assert access.admits(ada.fingerprint)
    assert not access.admits(bo.fingerprint)


def test_a_wrapped_key(access, save, ada, cleo):
    save("authorized_keys", f"{textwrap.fill(cleo.line, 72)}\n{ada.line}")
    assert access.admits(ada.fingerprint)
    assert not access.admits(cleo.fingerprint)
    assert all("wrapped" in problem for problem in access.problems()[:2])
    assert access.problems()[0].startswith("authorized_keys line 1: ")


def test_a_key_appended_to_a_file_with_no_final_newline(access, save, ada, bo):
    save("authorized_keys", ada.line + bo.line)
    assert access.admits(ada.fingerprint)
    assert not access.admits(bo.fingerprint)
    assert "line 1: a second key on the same line" in access.problems()[0]


def test_fingerprints_and_certificates_are_not_keys(access, save, ada, bo):
    certificate = bo.key.generate_user_certificate(ada.key, "ada").export_certificate().decode()
    save("authorized_keys", f"{ada.fingerprint}\n{certificate}")
    assert not access.admits(ada.fingerprint)
    first, second = access.problems()
    assert "line 1: a fingerprint" in first
    assert "line 2: a certificate" in second


@pytest.mark.parametrize(
    "options",
    [
        "restrict",
        "restrict,pty",
        "no-port-forwarding,no-X11-forwarding,no-agent-forwarding",
        r'permitopen="db:5432",environment="A=b c,from=\"d\""',
    ],
)
def test_options_about_what_we_never_offer_are_fine(access, save, ada, options):
    save("authorized_keys", f"{options} {ada.line}")
    assert access.admits(ada.fingerprint)
    assert access.problems() == []


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ('from="10.0.0.0/8"', "from"),
        ('restrict,FROM="a,b"', "from"),
        ("cert-authority", "cert-authority"),
        ('expiry-time="20200101"', "expiry-time"),
        ('command="rsync --server"', "command"),
        ("verify-required", "verify-required"),
        ("\x1b[2j", r"\x1b[2j"),
    ],
)
def test_options_we_would_not_enforce_admit_nobody(access, save, ada, bo, options, named):
    save("authorized_keys", f"{bo.line}\n{options} {ada.line}")
    save("admins", f"{options} {ada.line}")
    assert not access.admits(ada.fingerprint)
    assert not access.is_admin(ada.fingerprint)
    assert access.admits(bo.fingerprint)
    assert access.problems()[0].startswith(f"authorized_keys line 2: the option '{named}'")


@settings(derandomize=True, deadline=None, max_examples=300)
@given(data=st.data(), junk=st.binary(max_size=8) | st.text(max_size=8).map(str.encode))
def test_any_damage_spares_the_next_line(ada, cleo, dev, data, junk):
    whole = data.draw(st.sampled_from([0, 1, 2]).map([ada, cleo, dev].__getitem__)).line.encode()
    cut = data.draw(st.integers(0, 100))
    damaged = whole[:cut] + junk + whole[cut + len(junk) :]
    for read_line in (read_key_line, read_ban_line):
        lines = [line for _, line in read_listing(damaged + b"\n" + ada.line.encode(), read_line)]
        assert lines[-1].target == ada.fingerprint
        assert all((line.note + (line.problem or "")).isprintable() for line in lines)

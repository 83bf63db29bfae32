import pytest

from dominolab.files import write_atomically


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def chunks():
        yield b"half"
        raise OSError(28, "No space left on device")

    target = tmp_path / "kept"
    target.write_bytes(b"old")
    with pytest.raises(OSError, match="kept"):
        write_atomically(target, chunks())
    assert list(tmp_path.iterdir()) == [target]
    assert target.read_bytes() == b"old"


def test_a_link_and_the_mode_survive(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(mode=0o600)
    link.symlink_to(target)
    write_atomically(link, [b"new"])
    assert link.is_symlink()
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o600)

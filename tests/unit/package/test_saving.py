"""A write that fails loses nothing."""

import errno
import os

import pytest

from namulab.base.saving import save_text


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_a_write_cut_short_keeps_the_old_model(fault, tmp_path):
    file = tmp_path / "m.json"
    file.write_text("the old model")

    def write_a_little():
        yield "the new"
        raise fault

    with pytest.raises(type(fault)):
        save_text(file, write_a_little())
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "the old model")


def test_an_error_names_the_file_that_was_asked_for(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"m\.json"):
        save_text(tmp_path / "absent" / "m.json", "")


@pytest.mark.skipif(os.name != "posix", reason="needs links and permission bits")
def test_a_private_file_behind_a_link_stays_so(tmp_path):
    file, link = tmp_path / "m.json", tmp_path / "link.json"
    file.touch(0o600)
    link.symlink_to(file)
    save_text(link, "new")
    assert (link.is_symlink(), file.read_text(), file.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )

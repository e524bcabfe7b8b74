"""The database's file goes, in mid-match."""

import shutil

import pytest

LOSSES = {
    "deleted": lambda file, backup: file.unlink(),
    "replaced": lambda file, backup: backup.replace(file),
    "overwritten": lambda file, backup: shutil.copyfile(backup, file),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_no_move_is_shown_once_the_file_is_lost(night, poker, loss):
    board = poker.board.text
    night.disk.after_commit.clear()  # The ledger reads the same file.
    LOSSES[loss](night.file, night.back_up())

    assert poker.tap("Roll").reply.private
    night.wait(30)

    assert poker.board.text == board
    assert sum(f"was {loss}" in error and "Stop the bot" in error for error in night.errors) == 1
    assert night.file.exists() is (loss != "deleted")
    night.log.clear()

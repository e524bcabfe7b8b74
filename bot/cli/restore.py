"""`dicenight restore FILE`."""

import asyncio
import errno
from pathlib import Path

from bot.cli.explain import newest_backup_advice
from bot.cli.volumes import require_whole_folder
from bot.errors import SetupError
from bot.settings import load_settings
from bot.store.database import Damaged, StoreError, sqlite_file
from bot.store.operating.claim import AlreadyRunning
from bot.store.operating.restore import Restored, put_back


def restore(path: Path) -> None:
    if (file := sqlite_file(load_settings().database_url)) is None:
        raise SetupError("`restore` is for SQLite. For PostgreSQL use pg_restore, or `dicenight copy`.")
    try:
        _require_other_file(path, file)
        require_whole_folder(file)
        restored = asyncio.run(put_back(path, file))
    except AlreadyRunning:
        raise SetupError(f"Dice Night is running on {file}. Stop it, then restore.") from None
    except Damaged as error:
        raise SetupError(f"{path} is not a sound database ({error}), so nothing was restored.") from None
    except (OSError, StoreError) as error:
        raise SetupError(
            f"Cannot restore {path} to {file}, so nothing was changed: {_cause_and_cure(error, file)}"
        ) from None
    print(f"Restored {path} to {file}. Start the bot: it closes the tables that were open in the backup.")
    print(_about_erasures(restored, file))
    if restored.kept:
        print(f"The database that it replaced is kept as {restored.kept}.")


def _cause_and_cure(error: Exception, file: Path) -> str:
    if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) or "is full" in str(error):
        return f"the disk is full. Make room in {file.parent} for a copy of each of the two."
    return f"{error}. Check that this user can read the one and write the other, and that neither is open."


def _about_erasures(restored: Restored, file: Path) -> str:
    if restored.knowing != file.resolve():
        since = f"{restored.knowing} was made" if restored.knowing else "this backup"
        cause = f"{file} was missing"
        if restored.kept:
            cause = "The database that it replaced could not be read, or knew less than a backup"
        return (
            f"{cause}. So erasures made since {since} cannot be "
            "repeated, and match numbers given out since then will be used again. "
            "Repeat those erasures by hand."
        )
    repeated = "It also repeats the erasures made since the backup"
    if restored.remembers_erasures:
        return f"{repeated}."
    return f"{repeated}, except any that release 1 or 2 made, which kept no list. Repeat those by hand."


def _require_other_file(path: Path, file: Path) -> None:
    if not path.is_file():
        raise SetupError(f"There is no file at {path}.{newest_backup_advice(file)}")
    if file.exists() and path.samefile(file):
        raise SetupError(f"{path} is the database itself. Name a backup of it.")

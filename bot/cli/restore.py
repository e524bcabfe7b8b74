"""`dicenight restore FILE`."""

import asyncio
from pathlib import Path

from bot.cli.explain import newest_backup_advice
from bot.errors import SetupError
from bot.settings import load_settings
from bot.store.database import Damaged, StoreError, sqlite_file
from bot.store.operating.backups import put_back
from bot.store.operating.claim import AlreadyRunning


def restore(path: Path) -> None:
    if (file := sqlite_file(load_settings().database_url)) is None:
        raise SetupError("`restore` is for SQLite. For PostgreSQL use pg_restore, or `dicenight copy`.")
    try:
        _require_other_file(path, file)
        kept = asyncio.run(put_back(path, file))
    except AlreadyRunning:
        raise SetupError(f"Dice Night is running on {file}. Stop it, then restore.") from None
    except Damaged as error:
        raise SetupError(f"{path} is not a sound database ({error}), so nothing was restored.") from None
    except (OSError, StoreError) as error:
        raise SetupError(
            f"Cannot restore {path} to {file}: {error}. "
            "Check that this user can read the one and write the other."
        ) from None
    print(f"Restored {path} to {file}. Start the bot, and repeat any erasures made since the backup.")
    print("Open matches are rewound, and their dice come again: ask their players to /table end.")
    if kept:
        print(f"The database that it replaced is kept as {kept}. Delete that once you are content.")


def _require_other_file(path: Path, file: Path) -> None:
    if not path.is_file():
        raise SetupError(f"There is no file at {path}.{newest_backup_advice(file)}")
    if file.exists() and path.samefile(file):
        raise SetupError(f"{path} is the database itself. Name a backup of it.")

"""`dicenight backup FILE`."""

import asyncio
from pathlib import Path

from bot.cli.explain import database_trouble
from bot.errors import SetupError
from bot.settings import load_settings
from bot.store.database import Damaged, StoreError, sqlite_file
from bot.store.operating.backups import back_up
from bot.store.operating.migrate import revision_of


def backup(path: Path) -> None:
    url = load_settings().database_url
    if (file := sqlite_file(url)) is None:
        raise SetupError(
            "`backup` is for SQLite. For PostgreSQL use pg_dump, or `dicenight copy sqlite:///FILE`."
        )
    with database_trouble(url):
        if asyncio.run(revision_of(url)) is None:
            raise SetupError(f"There is no Dice Night database at {file} to back up. Check DATABASE_URL.")
    try:
        asyncio.run(back_up(file, path))
    except FileExistsError:
        raise SetupError(f"{path} already exists, and was left alone. Give a new file's name.") from None
    except Damaged:
        with database_trouble(url):
            raise
    except (OSError, StoreError) as error:
        raise SetupError(f"Cannot write the backup to {path}: {getattr(error, 'strerror', error)}.") from None
    print(f"Backed up {file} to {path}. It holds the secrets of open matches, so keep it private.")

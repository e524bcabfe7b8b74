import pytest

from bot.history.books import keep_books
from bot.store.database import Database
from bot.store.shards import Shards
from bot.tables.running.service import TableService
from tests.tables.playing import NOW


@pytest.fixture
async def start_service(database):
    """Starts a service with connections of its own, as another process would. Its timers stand still."""
    services = []

    async def start(shards=None):
        own = Database(database.url)
        services.append(
            TableService(own, shards or Shards(), lambda: NOW, lambda _: None, lambda _: False, keep_books)
        )
        await services[-1].sync()
        return services[-1]

    yield start
    for service in services:
        await service.stop(grace_seconds=1)
        await service.database.aclose()


@pytest.fixture
async def service(start_service):
    return await start_service()

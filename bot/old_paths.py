"""Where release 1's modules and names are today, so that code written against it keeps working."""

import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from operator import attrgetter
from types import ModuleType
from typing import Any, TypeVar

Renamed = TypeVar("Renamed", bound=Callable[..., Any])

# Each old module, and those that hold its contents now.
_MOVED = {
    "chat.buttons": "chat.pages.buttons",
    "chat.call": "chat.inbound.call chat.inbound.dispatcher chat.inbound.allowances",
    "chat.emoji": "chat.publishing.emoji",
    "chat.events": "chat.inbound.events",
    "chat.faults": "chat.transport.failures",
    "chat.gateway": "chat.inbound.gateway",
    "chat.messages": "chat.transport.messages",
    "chat.opening": "chat.inbound.opening",
    "chat.parsing": "chat.transport.shortcuts",
    "chat.permissions": "chat.transport.permissions",
    "chat.pings": "chat.publishing.pings",
    "chat.presses": "chat.inbound.presses",
    "chat.rates": "chat.transport.rates",
    "chat.recent": "chat.transport.recent",
    "chat.reply": "chat.transport.reply",
    "chat.showing": "",
    "chat.showing.chores": "chat.publishing.extras_writer",
    "chat.showing.display": "chat.publishing.post",
    "chat.showing.following": "chat.publishing.reposting",
    "chat.showing.pacer": "chat.transport.pacer",
    "chat.showing.presenter": "chat.publishing.publisher",
    "chat.showing.publisher": "chat.publishing.page_writer",
    "chat.showing.recap": "chat.publishing.recap",
    "chat.showing.venue": "chat.publishing.resources",
    "chat.showing.worker": "chat.publishing.worker",
    "chat.wire": "chat.transport.rest",
    "games.poker_dice.solver": "games.holding.solver",
}
_RENAMED = {
    "Chores": "ExtrasWriter",
    "Desk": "Dispatcher",
    "Display": "Post",
    "Fault": "CallFailed",
    "fault_from": "failure_from",
    "Following": "Reposting",
    "Grip": "LatestPress",
    "Presenter": "TablePublisher",
    "Publisher": "PageWriter",
    "Token": "InteractionToken",
    "Trouble": "Cause",
    "Venue": "Resources",
}


class _OldPaths(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        is_old = name.startswith("bot.") and name.removeprefix("bot.") in _MOVED
        return ModuleSpec(name, self, is_package=True) if is_old else None

    def exec_module(self, module: ModuleType) -> None:
        for home in _MOVED[module.__name__.removeprefix("bot.")].split():
            contents = vars(import_module(f"bot.{home}"))
            vars(module).update({name: value for name, value in contents.items() if name[0] != "_"})
            vars(module).update({old: contents[new] for old, new in _RENAMED.items() if new in contents})


def install() -> None:
    sys.meta_path.insert(0, _OldPaths())


def formerly(**today: str) -> Callable[[Renamed], Renamed]:
    """Keep renamed arguments, and a class's renamed attributes, under their old names too."""

    def with_old_names(renamed: Any) -> Any:
        if not isinstance(renamed, type):
            return _taking_either(renamed, today)
        cls: Any = renamed
        cls.__init__ = _taking_either(cls.__init__, today)
        for old, new in today.items():
            setattr(cls, old, property(attrgetter(new)))
        return cls

    return with_old_names


def _taking_either(function: Callable[..., Any], today: dict[str, str]) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        return function(*arguments, **(named and {today.get(name, name): named[name] for name in named}))

    call.old_names = today  # type: ignore[attr-defined]
    return call

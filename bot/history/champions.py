"""Who holds the title of an evening or a season: whoever has the most stars in it."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.tables.model.players import is_discord_id


class Title(NamedTuple):
    holders: tuple[int, ...] = ()
    stars: int = 0

    @property
    def is_vacant(self) -> bool:
        """Won by someone who has since been forgotten. It does not pass to the runner-up."""
        return self.stars > 0 and not self.holders


def title_of(stars: Mapping[int, int]) -> Title:
    """Equals share it, and it takes at least one star."""
    most = max(stars.values(), default=0)
    leaders = (player for player, count in stars.items() if count == most > 0)
    return Title(tuple(sorted(filter(is_discord_id, leaders))), most)


def placed(counts: Mapping[int, int]) -> dict[int, int]:
    """Each player's place by that count. Equals share one, and whoever has been forgotten keeps theirs."""
    return {player: 1 + sum(other > own for other in counts.values()) for player, own in counts.items()}

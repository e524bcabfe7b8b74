"""The floor: ordinary discord.py that answers every press with the same board and stores nothing."""

import os

import discord
from discord.ui import ActionRow, Button, Container, LayoutView, TextDisplay

DIE = "<:p6:1400000000000000000>"
HEADING = "### Aces · round 1 · the last ace costs a life"
LAST_TURN = f"Dev threw\n{DIE * 5} 1 out · 2 to Ana\n{DIE * 2} stay"
SEATS = "▶ Ana ♥♥♥ 7 dice\nBen ♥♥♥ 5 dice\nCleo ♥♥♥ 5 dice\nDev ♥♥♥ 2 dice"


class Floor(discord.Client):
    async def setup_hook(self):
        self.http._HTTPClient__session.headers["User-Agent"] = self.http.user_agent

    async def on_interaction(self, interaction):
        row = ActionRow()
        row.add_item(Button(label="Roll", custom_id=f"d1:play:1:{interaction.id}:roll"))
        for label in ("Auto", "Join"):
            row.add_item(Button(label=label, custom_id=f"{label}:{interaction.id}"))
        board = LayoutView(timeout=None)
        board.add_item(Container(*map(TextDisplay, (HEADING, LAST_TURN, SEATS)), row))
        board.stop()  # Or discord.py would keep every view for ever.
        await interaction.response.edit_message(view=board)


if __name__ == "__main__":
    Floor(intents=discord.Intents(guilds=True), max_messages=None).run(os.environ["DISCORD_TOKEN"])

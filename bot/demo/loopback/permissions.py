"""The permission bits that matter to the bot."""

from enum import Flag


class Permission(Flag):
    MANAGE_GUILD = 1 << 5
    ADD_REACTIONS = 1 << 6
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    CONNECT = 1 << 20
    SEND_MESSAGES_IN_THREADS = 1 << 38


MODERATION = Permission.MANAGE_GUILD | Permission.MANAGE_MESSAGES
EVERYDAY = ~MODERATION
"""What the invite link asks for, and what an ordinary member has."""

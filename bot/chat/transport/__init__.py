"""Talking to Discord: message bodies, calls, their failures and their pace. It knows no table."""

"""The days of the daily, their sheets, and the time zones that they go by."""

"""What games share in which five dice are thrown up to three times, holding any in between."""

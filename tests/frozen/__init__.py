"""What released versions stored. Never edit or regenerate these files: add new ones beside them."""

"""What members and servers have chosen, and finding or erasing all that is stored about them."""

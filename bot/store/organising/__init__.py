"""What an organiser sets up: weekly nights, and the threads of split tables."""

"""Playing a match's record again by the rules, to find the first thing wrong with it."""

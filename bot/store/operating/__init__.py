"""Looking after the database as a whole: migrating, backing up and copying it."""

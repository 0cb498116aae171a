"""What differs between rule sets, and what that does to the game."""

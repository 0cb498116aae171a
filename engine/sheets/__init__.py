"""Score sheets: a row of cells becomes the facts of a hand, and a played deal becomes a row."""

"""A deal: its position, one module for each mechanism of a phase, and what each seat sees."""

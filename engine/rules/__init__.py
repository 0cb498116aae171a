"""Rule files are read, validated, merged and checked into one immutable rule set."""

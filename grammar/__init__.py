"""The definition of the file language: the expression grammar and the JSON Schemas."""

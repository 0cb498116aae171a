"""The web page: a workbench for rules and a score pad, as a thin layer over the Python API."""

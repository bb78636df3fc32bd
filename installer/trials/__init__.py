"""Each trial installs something that was built, and uses it as a player would. Run one with `python -m`."""

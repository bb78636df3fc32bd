"""The map format, its checks, its geometry and its layout."""

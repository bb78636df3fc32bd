"""Why a finished game was won and lost."""

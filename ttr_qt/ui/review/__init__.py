"""Why a finished game was won and lost: the chances, the findings on the map, and the luck."""

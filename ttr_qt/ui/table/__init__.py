"""A table as one onlooker sees it. The game, the replay and the TV layout all show this."""

"""Everything round the game screen: the first screen, lobby, joining, menus and rules."""

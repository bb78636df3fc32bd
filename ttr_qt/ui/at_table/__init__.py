"""What surrounds the lobby, the game and the results: moving between them, news and troubles."""

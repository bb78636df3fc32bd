"""Who has won what, over all the finished games at this computer."""

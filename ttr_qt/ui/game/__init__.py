"""A game in play: the interaction, the screen that is drawn from it, and the questions that it asks."""

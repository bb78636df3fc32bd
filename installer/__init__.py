"""Sets ttr-qt up from its source, builds its installers, and tries them out."""

"""An unofficial Ticket to Ride: Europe for the desktop."""

__version__ = "0.2.0"

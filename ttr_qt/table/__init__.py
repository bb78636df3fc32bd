"""Host and guest as state machines: messages and time in; messages and "save this first" out."""

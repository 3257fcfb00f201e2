"""How large a module is, and which of many modules a change helps or hurts."""

"""The rules of Big 2: plays, deals, a seat's view and matches."""

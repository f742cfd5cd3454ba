"""Qt item models and controllers between the engine and the widgets."""

"""The sounds of the table: which one plays when, and how it reaches the audio device."""

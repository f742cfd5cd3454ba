"""Turns what earlier releases stored into today's formats; docs/formats.md lists the changes."""

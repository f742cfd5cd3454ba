"""Many deals at once, as NumPy arrays: the simulator and what the networks read from it.

A set of cards is a 52-bit mask in its rule set's own order (`Rules.mask`), so each group of four
bits is a rank and suit order needs no learning.
"""

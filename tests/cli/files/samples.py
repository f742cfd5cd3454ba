CLEAN = "Q♥ 10♦ J♥\n2c 2d 9s\n"

ANSWERS = "Straight: queen high\nPair: twos\n"

PAIR = "One Pair: jacks\n"

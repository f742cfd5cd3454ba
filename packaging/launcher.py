"""The bundle's entry script."""

import sys

from pokerdesk.__main__ import main

sys.exit(main())

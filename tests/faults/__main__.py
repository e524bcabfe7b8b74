import sys

from .simulation.seeds import main

sys.exit(main())

"""`python -m kelpoly_indic`."""

from kelpoly_indic.cli import main

raise SystemExit(main())

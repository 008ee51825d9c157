"""Lets `python -m sitebuilder` stand for the `igroteka` command."""

import sys

from sitebuilder.cli import main

sys.exit(main())

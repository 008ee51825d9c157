"""Plays this game in a window: `pip install pygame-ce`, then `python main.py`. `--help` lists its options."""

import json
import os
import sys
from pathlib import Path

from game import catalog
from game.__main__ import main

HERE = Path(__file__).parent

if __name__ == "__main__":
    game_id = json.loads((HERE / "igroteka.json").read_bytes())["game"]
    # It is the only game here, and the catalog may never have heard of it.
    vars(catalog)["GAME_IDS"] = (game_id,)
    os.environ.setdefault("IGROTEKA_FONT", str(HERE / "assets" / "canvas.ttf"))
    main([game_id, *sys.argv[1:]], "python main.py")

"""What the games share: `model` for rules, `draw` for views, `play` for the loop, `host` for the page."""

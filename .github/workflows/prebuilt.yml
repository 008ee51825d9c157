# The route that machines other than Debian 12 take: Pyodide's own wheel of pygame-ce. It publishes nothing.
name: Prebuilt runtime

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run.py test --prebuilt --only pytest tests/builder tests/browser

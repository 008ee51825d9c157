"""Graphviz in the sandbox. web/sandbox/graphviz.js is the other side."""

import json
from collections.abc import Callable
from typing import Any

import worker


async def start_graphviz(script: str) -> Callable[[list[dict[str, Any]]], list[dict[str, Any]]]:
    lay_out = await worker.startGraphviz(script)
    return lambda graphs: [json.loads(lay_out(json.dumps(graph))) for graph in graphs]

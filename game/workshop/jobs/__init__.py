"""The kinds of work that a sandbox is given. Each module has `async def run(facts)`."""

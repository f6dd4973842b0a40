"""popperly behind other programs' interfaces.

`app` is the OpenAI-compatible endpoint, behind the limits of `gate`. `exchange` takes one request
to its `upstream` and back, in the formats of `wire`. What needs Prolog is a function of `jobs`,
which `workers` runs in another process. `agent` is the MCP server.
"""

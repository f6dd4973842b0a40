"""The MCP server: two tools for an agent. Their docstrings are what the agent reads."""

from dataclasses import replace
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from popperly import __version__
from popperly.data import posing
from popperly.data.records import Record
from popperly.engine import Engine, Result
from popperly.errors import InputError


def server(engine: Engine) -> MCPServer[Any]:
    words = ", ".join(engine.vocabulary.labels)
    about = f"Exact reasoning about the relations of the domain {engine.domain.name}: {words}."
    served: MCPServer[Any] = MCPServer(
        "popperly", instructions=about, version=__version__, log_level="WARNING"
    )
    tool = served.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    @tool
    def check_reasoning(reasoning: str, story: str = "", question: str = "") -> dict[str, Any]:
        """Check reasoning about relations step by step. Each wrong step gets an error and a patch.

        `reasoning` is prose or numbered steps. `story` holds the facts that it may use; without
        one its premises are taken as given. `question` is like "How is Cal related to Ann?".
        Only the status `verified` means that the answer is proved.
        """
        return _checked(engine, Record("", reasoning, story, question=question)).to_json()

    @tool
    def derive_relation(facts: str, a: str, b: str) -> dict[str, Any]:
        """Derive what `b` is to `a`, with a proof, from `facts` in plain sentences.

        `relation` is null unless exactly one follows; `possible` lists those that are left.
        `set_aside` has each sentence that could not be read, or that contradicts the others.
        """
        result = _checked(engine, Record("", facts), (a, b))
        return {
            "relation": result.answer if result.derived else None,
            "possible": list(result.possible),
            "proof": [step.text for step in result.proof],
            "set_aside": [
                {"text": step.text, "reason": step.reason}
                for step in result.steps
                if step.verdict != "ok"
            ],
        }

    return served


def _checked(engine: Engine, record: Record, query: tuple[str, str] | None = None) -> Result:
    try:
        record = replace(record, query=query and posing.asked(engine, query, None))
        return posing.checked(engine, record, why=True)
    except InputError as error:
        raise ToolError(str(error)) from error

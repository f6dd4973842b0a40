"""Find the fields of a record in one row of a log, whoever wrote it."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from popperly.data.logs import chat
from popperly.data.logs.fields import advice, at, decoded, keyed
from popperly.errors import InputError

Fields = dict[str, Any]

_OF_A_TASK = ("story", "query", "question", "hops", "facts")
_CONTROL_TOKEN = re.compile(r"<\|\w+\|>|<(?:start|end)_of_turn>|\[/?INST]")
_RESPONSES = ("response", "completion", "output", "result")


class Shape(NamedTuple):
    """What the tool that wrote a row put where."""

    fields: Fields
    replies: list[chat.Said]
    apart: bool = False  # the replies do not stand among the row's messages


def fields_in(row: Any, paths: Mapping[str, str]) -> list[Fields]:
    """A record's fields for each reply in `row`. The `paths` of --field overrule what is found."""
    row = {"messages": row} if chat.is_conversation(row) else row
    if not isinstance(row, dict):
        raise InputError("a record must be a JSON object")
    given = {name: at(row, path) for name, path in paths.items()}
    for name in ("trace", "messages"):
        if name in given and given[name] is None:
            raise InputError(f'the record has no "{paths[name]}"; {advice(row, name)}')
    given = {name: value for name, value in given.items() if value is not None}
    own = keyed(row)
    shape = Shape({}, []) if "trace" in own else _shaped(own | given)
    fields = own | shape.fields | given
    fields["prompt"] = "\n\n".join(_turns(fields, shape.apart or "trace" in fields)) or None
    replies = chat.replies_of(fields["trace"]) if "trace" in fields else shape.replies
    return [fields | _said_in(reply) for reply in replies] or [fields]


def _said_in(reply: chat.Said) -> Fields:
    return {"trace": reply.text} | ({"reasoning": reply.reasoning} if reply.reasoning else {})


def is_verdicts(row: Fields) -> bool:
    """Whether this is a line of `check --json`."""
    return "steps" in row and "answer" in row


def lack(row: Any, name: str) -> str:
    """Why a row has no field `name`, and what to do about it."""
    row = row if isinstance(row, dict) else {"messages": row}
    if name == "trace":
        if is_verdicts(row):
            return "this is the output of `check --json`, which `report` and `export` read"
        if {"custom_id", "url", "body"} <= row.keys():
            return "this is a request of a batch, and holds no reply; give the batch's output"
        if "messages" in row:
            return f'"messages" holds no reply of the assistant; {advice(row, name)}'
    return f'the record has no "{name}"; {advice(row, name)}'


def _shaped(row: Fields) -> Shape:
    if "doc_id" in row and "resps" in row:
        return _of_harness(row)
    if "custom_id" in row and not row.keys().isdisjoint(("response", "result", "error")):
        return Shape({"id": row["custom_id"]}, [] if "trace" in row else _of_batch(row), True)
    if {"epoch", "input", "target"} <= row.keys():
        return _of_inspect(row)
    responses = (row, *(decoded(row[name]) for name in _RESPONSES if name in row))
    if replies := next(filter(None, map(chat.replies_of, responses)), None):
        return Shape({}, replies, True)
    texts = [chat.Said(row[name]) for name in _RESPONSES[:2] if isinstance(row.get(name), str)]
    messages = decoded(row.get("messages"))
    conversation = chat.is_conversation(messages)
    if len(texts) == 1 and (chat.turns_of(messages[-1:]) if conversation else "prompt" in row):
        return Shape({}, texts, True)
    return Shape({}, chat.replies_of(messages) if conversation else [])


def _turns(row: Fields, apart: bool) -> list[str]:
    """What the model was told: the prompt, or the messages before the reply."""
    request = next((r for r in map(decoded, map(row.get, ("request", "body"))) if r), None)
    request = request if isinstance(request, dict) and "messages" not in row else row
    prompt, messages = row.get("prompt"), decoded(request.get("messages"))
    if chat.is_conversation(prompt := _as_messages(prompt)):
        return chat.turns_of(prompt)
    if isinstance(prompt, str) and prompt.strip():
        return [prompt]
    system = [text for text in [chat.text_of(request.get("system"))] if text.strip()]
    if chat.is_conversation(messages):
        asking = apart and chat.turns_of(messages[-1:])
        return system + (chat.turns_of(messages) if asking else chat.parted(messages)[0])
    own = request is row and "trace" in row  # a record's other columns are not ours to read
    return [] if own else system + chat.turns_of(request.get("input"))


def _as_messages(prompt: Any) -> Any:
    return messages if chat.is_conversation(messages := decoded(prompt)) else prompt


def _of_batch(row: Fields) -> list[chat.Said]:
    """A line of the output of OpenAI's Batch API, or of Anthropic's Message Batches."""
    for path in ("response.body", "result.message"):
        if replies := chat.replies_of(decoded(at(row, path))):
            return replies
    causes = ("error.message", "response.body.error.message", "result.error.error.message")
    cause = next(filter(None, (at(row, path) for path in (*causes, "result.type"))), "no reply")
    raise InputError(f"the request {row['custom_id']} failed: {str(cause)[:200]}")


def _of_inspect(sample: Fields) -> Shape:
    """A sample of an Inspect log."""
    known = _of_task(sample.get("metadata"))
    if sample["epoch"] != 1:
        known["id"] = f"{sample.get('id')}/epoch-{sample['epoch']}"
    target = sample["target"]
    if target := target[0] if isinstance(target, list) and len(target) == 1 else target:
        known |= {"label": target} if isinstance(target, str) else {}
    _, last = chat.parted(sample.get("messages") or [])
    replies = [*filter(any, chat.replies_of(sample.get("output")))] or ([last] if last else [])
    if not replies and "error" in sample:
        cause = str(at(sample, "error.message"))[:200]
        raise InputError(f"the sample {sample.get('id')} failed: {cause}")
    return Shape(known, replies, True)


def _of_harness(sample: Fields) -> Shape:
    """A line of lm-evaluation-harness's --log_samples. `resps` are the replies, unfiltered."""
    if isinstance(at(sample, "arguments.gen_args_0.arg_1"), str):  # a continuation to score
        raise InputError("the task scored fixed choices, and the model wrote no text to check")
    prompt = at(sample, "arguments.gen_args_0.arg_0")
    if isinstance(prompt, list) and len(prompt) == 1:  # a chat API's messages, as JSON
        (prompt,) = prompt
    if isinstance(prompt, str) and not chat.is_conversation(decoded(prompt)):
        prompt = _CONTROL_TOKEN.sub("\n", prompt)  # of --apply_chat_template
    known = _of_task(sample.get("doc")) | {"id": sample["doc_id"], "prompt": prompt}
    if label := str(sample.get("target", "")).strip():
        known["label"] = label
    texts = at(sample, "resps.0")
    texts = texts if isinstance(texts, list) else [texts]
    return Shape(known, [chat.Said(text) for text in texts if isinstance(text, str)], True)


def _of_task(given: Any) -> Fields:
    """What a task's own data says of a story, where it has our names for it."""
    fields = keyed(given) if isinstance(given, dict) else {}
    return {name: fields[name] for name in _OF_A_TASK if name in fields}

"""A provider's whole response as the server-sent events of its stream."""

import json

_PIECE = 7  # characters, so that lines end in the middle of an event


def _pieces(text):
    return [text[at : at + _PIECE] for at in range(0, len(text or ""), _PIECE)]


def openai(response):
    (choice,) = response["choices"]
    message = choice["message"]
    deltas = [{"role": "assistant", "refusal": message.get("refusal")}]
    deltas += [{"content": piece} for piece in _pieces(message["content"])]
    chunks = [{"choices": [{"index": 0, "delta": delta}]} for delta in deltas]
    chunks += [
        {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]},
        {"choices": [], "usage": response["usage"]},
    ]
    head = {"id": response["id"], "object": "chat.completion.chunk", "model": response["model"]}
    return [f"data: {json.dumps(head | chunk)}\n\n" for chunk in chunks] + ["data: [DONE]\n\n"]


def anthropic(response):
    usage = response["usage"]
    start = response | {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 1}}
    text = "".join(block["text"] for block in response["content"])
    events = [
        ("message_start", {"message": start}),
        ("content_block_start", {"index": 0, "content_block": {"type": "text", "text": ""}}),
        *(
            ("content_block_delta", {"index": 0, "delta": {"type": "text_delta", "text": piece}})
            for piece in _pieces(text)
        ),
        ("content_block_stop", {"index": 0}),
        ("message_delta", {"delta": {"stop_reason": response["stop_reason"]}, "usage": usage}),
        ("message_stop", {}),
    ]
    return [f"event: {n}\ndata: {json.dumps({'type': n} | data)}\n\n" for n, data in events]


EVENTS = {"openai": openai, "anthropic": anthropic}

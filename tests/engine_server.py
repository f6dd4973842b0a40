"""A serving engine as the `fault` of a ProviderServer, with the habits that their sources show."""

import json
import math
import re
from collections import Counter
from dataclasses import dataclass, field

import provider_events
from popperly.models.hosted.prefill import PROBE
from provider_server import Refusal

_TOKEN = re.compile(r"\d| ?[^\W\d]{1,5}|.", re.DOTALL)


@dataclass
class Engine:
    """The model writes the likeliest of its `texts` that starts with the prefix."""

    texts: dict[str, float] = field(default_factory=dict)
    continues: bool = True  # else it silently starts a new turn
    listed: int = 20  # tokens with log-probabilities
    echoes: bool = False  # the reply starts with the prefix
    trims: bool = False  # the template drops the space that ends the prefix
    context: int = 100_000
    thought: str = ""  # comes first, unless the template is told not to think
    obeys: bool = True  # ... and does as it is told

    def __call__(self, body):
        limit = body.get("max_tokens")  # Ollama reads no other
        if limit and limit > self.context:
            return Refusal(400, f"max_tokens={limit} cannot be greater than max_model_len=8192.")
        last = body["messages"][-1]
        going_on = last["role"] == "assistant" and self.continues
        given = last["content"] if going_on else ""
        prefix = given.rstrip() if self.trims else given
        probed = body["messages"][0]["content"] == PROBE.messages[0].content
        texts = {"1, 2, 3, 4, 5, 6, 7, 8, 9": 1} if probed else self.texts
        tokens, positions = [], []
        while "" not in tokens and (odds := self._odds(texts, prefix + "".join(tokens))):
            positions.append([{"token": t, "logprob": p} for t, p in odds[: self.listed]])
            tokens.append(odds[0][0])
        told_not_to = body.get("chat_template_kwargs", {}).get("enable_thinking") is False
        if self.thought and not going_on and not (told_not_to and self.obeys):
            tokens = _TOKEN.findall(f"<think>{self.thought}</think>") + tokens
        text = "".join(tokens[:limit])
        finish = "length" if limit and len(tokens) > limit else "stop"
        for stop in body.get("stop", ()):
            if stop in text:
                text, finish = text.partition(stop)[0], "stop"
        message = {"role": "assistant", "content": given * self.echoes + text}
        choice = {"index": 0, "message": message, "finish_reason": finish}
        if body.get("logprobs") and self.listed:
            choice["logprobs"] = {"content": [{"top_logprobs": p} for p in positions[:limit]]}
        usage = {"prompt_tokens": 100, "completion_tokens": len(tokens[:limit])}
        response = {"id": "1", "model": "m", "choices": [choice], "usage": usage}
        if body.get("stream"):
            return provider_events.openai(response)
        return json.dumps(response).encode()

    def _odds(self, texts, written):
        weights = Counter()
        for text, weight in texts.items():
            if text.startswith(written):
                token = _TOKEN.match(text, len(written))
                weights[token[0] if token else ""] += weight
        if not any(weights):
            return []
        odds = [(t, math.log(w / weights.total())) for t, w in weights.most_common()]
        return [*odds, ("?", -20.0)]

"""Chat Completions: OpenAI itself, vLLM, llama.cpp, Ollama and `transformers serve`."""

import hashlib
from typing import Any

from popperly.models.base import ModelUnavailable, Reply, Request
from popperly.models.hosted.failures import Failure, as_failures
from popperly.models.hosted.provider import (
    ENDED_EARLY,
    STREAM_REFUSED,
    Access,
    Response,
    choice_schema,
)
from popperly.models.hosted.streams import Lines
from popperly.models.options import ModelOptions


class OpenAIProvider:
    def __init__(self, model: str, options: ModelOptions) -> None:
        self.access = Access.read("OPENAI_API_KEY", "OPENAI_BASE_URL")
        if not self.access.key and not self.access.url:
            raise ModelUnavailable(
                f"openai:{model} needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own"
            )
        import openai

        self._sdk = openai
        self._completions = openai.OpenAI(
            api_key=self.access.key or "none",  # a server of one's own seldom asks for one
            base_url=self.access.url or "https://api.openai.com/v1",
            max_retries=0,
            timeout=openai.Timeout(options.timeout, connect=min(options.timeout, 10)),
        ).chat.completions
        self._model = model
        self._effort = options.reasoning_effort or "none"
        names = ["temperature", "seed", "prompt_cache_key", "max_completion_tokens"]
        self.optional: dict[str, tuple[str, ...]] = {name: (name,) for name in names}
        self.optional["response_format"] = ("response_format", "json_schema", "structured output")
        self.optional |= {"stream": STREAM_REFUSED, "stream_options": ("stream_options",)}
        if self._effort == "none":
            self.optional["reasoning_effort"] = ("reasoning", "think")

    def send(self, request: Request, without: frozenset[str]) -> Response:
        parameters = self._parameters(request, without)
        with as_failures(self._sdk):
            response = self._completions.create(**parameters)
            if request.watch and "stream" in parameters:
                with response:
                    return _streamed(response, Lines(request.watch))
            choice, usage = response.choices[0], response.usage
            reason = "content_filter" if choice.message.refusal else choice.finish_reason
            reply = _reply("".join(choice.message.content or ""), reason, usage)
            return Response(reply, response.model, _thought(choice.message, usage))

    def _parameters(self, request: Request, without: frozenset[str]) -> dict[str, Any]:
        """No `stop` is sent: reasoning models refuse it, and it can fire inside a thought."""
        thinks = self._effort != "none"
        limit = "max_tokens" if "max_completion_tokens" in without else "max_completion_tokens"
        shared = hashlib.sha256(ascii(request.messages[:-1]).encode())
        parameters: dict[str, Any] = {
            "model": self._model,
            "messages": [message._asdict() for message in request.messages],
            limit: request.max_tokens,
            "reasoning_effort": self._effort,
            "prompt_cache_key": shared.hexdigest()[:32],
        }
        if request.temperature or not thinks:  # GPT-5.4 takes a temperature only without reasoning
            parameters["temperature"] = request.temperature
        if request.temperature:
            parameters["seed"] = request.seed
        if request.choices:
            schema = {"name": "answer", "strict": True, "schema": choice_schema(request.choices)}
            parameters["response_format"] = {"type": "json_schema", "json_schema": schema}
        if request.watch and "stream" not in without:
            parameters |= {"stream": True, "stream_options": {"include_usage": True}}
        return {name: value for name, value in parameters.items() if name not in without}


def _streamed(chunks: Any, lines: Lines) -> Response:
    model = usage = reason = None
    thought = False
    for chunk in chunks:
        model, usage = chunk.model or model, chunk.usage or usage
        for choice in chunk.choices or ():
            thought |= _thought(choice.delta, None)
            reason = "content_filter" if choice.delta.refusal else reason or choice.finish_reason
            if lines.cancelled_by(choice.delta.content or ""):
                return Response(Reply(lines.text, finish="cancelled"), model, thought)
    if not reason:
        raise Failure(None, ENDED_EARLY)
    return Response(_reply(lines.text, reason, usage), model, thought or _reasoned(usage))


def _reply(text: str, reason: str | None, usage: Any) -> Reply:
    details = usage and usage.prompt_tokens_details
    return Reply(
        text,
        int((usage and usage.prompt_tokens) or 0),
        int((usage and usage.completion_tokens) or 0),
        finish="refused"
        if reason == "content_filter"
        else "length"
        if reason == "length"
        else "stop",
        cached_tokens=int((details and details.cached_tokens) or 0),
    )


def _reasoned(usage: Any) -> bool:
    details = usage and usage.completion_tokens_details
    return bool(details and details.reasoning_tokens)


def _thought(message: Any, usage: Any) -> bool:
    """OpenAI counts reasoning; other servers return it in a field or in the text."""
    apart = any(getattr(message, name, None) for name in ("reasoning", "reasoning_content"))
    return _reasoned(usage) or apart or "<think" in str(message.content)

"""Chat Completions: OpenAI itself, vLLM, llama.cpp, Ollama and `transformers serve`."""

import hashlib
from typing import Any

from popperly.models.base import ModelUnavailable, Reply, Request
from popperly.models.hosted.failures import as_failures
from popperly.models.hosted.provider import Access, Response, choice_schema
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
        if self._effort == "none":
            self.optional["reasoning_effort"] = ("reasoning", "think")

    def send(self, request: Request, without: frozenset[str]) -> Response:
        parameters = self._parameters(request, without)
        with as_failures(self._sdk):
            response = self._completions.create(**parameters)
            choice, usage = response.choices[0], response.usage
            refused = choice.message.refusal or choice.finish_reason == "content_filter"
            details = usage and usage.prompt_tokens_details
            reply = Reply(
                "".join(choice.message.content or ""),
                int((usage and usage.prompt_tokens) or 0),
                int((usage and usage.completion_tokens) or 0),
                finish="refused"
                if refused
                else "length"
                if choice.finish_reason == "length"
                else "stop",
                cached_tokens=int((details and details.cached_tokens) or 0),
            )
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
        return {name: value for name, value in parameters.items() if name not in without}


def _thought(message: Any, usage: Any) -> bool:
    """OpenAI counts reasoning; other servers return it in a field or in the text."""
    details = usage and usage.completion_tokens_details
    apart = any(getattr(message, name, None) for name in ("reasoning", "reasoning_content"))
    return bool((details and details.reasoning_tokens) or apart or "<think" in str(message.content))

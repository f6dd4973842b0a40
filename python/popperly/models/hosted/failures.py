"""What went wrong with one try, and what follows from it."""

import json
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from email.utils import mktime_tz, parsedate_tz
from types import ModuleType
from typing import Any

from popperly.models.base import RequestFailed

LONGEST_WAIT = 3600  # seconds; a server that asks for more has refused

_NO_CREDIT = re.compile(r"insufficient_quota|credit balance|billing_|usage limits", re.IGNORECASE)
_NO_MODEL = re.compile(
    r"model_not_found|(?:unknown|invalid|no such) model|is pinned to"
    r"|model\b[^:]{0,100}(?:not found|does not exist)",
    re.IGNORECASE,
)
_TOO_LONG = re.compile(r"maximum context length|max_model_len|tokens'? is too large", re.IGNORECASE)


class Refused(RequestFailed):
    """The server does not take this request, and would not later."""


class Failure(Exception):
    """`status` is HTTP's, or None where no usable response came."""

    def __init__(
        self, status: int | None, said: str, wait: float | None = None, reached: bool = True
    ) -> None:
        super().__init__(said if status is None else f"HTTP {status}: {said}")
        self.status, self.said, self.wait, self.reached = status, said, wait, reached

    @property
    def stops_everything(self) -> bool:
        if self.status in (None, 400, 422, 429) and _NO_CREDIT.search(self.said):
            return True
        unknown = self.status in (400, 422) and _NO_MODEL.search(self.said)
        return self.status in (401, 402, 403, 404, 405) or bool(unknown)

    @property
    def may_pass(self) -> bool:
        passing = self.status is None or self.status in (408, 409, 429) or self.status >= 500
        return passing and not self.stops_everything and (self.wait or 0) <= LONGEST_WAIT

    @property
    def too_long(self) -> bool:
        """The prompt and the reply's limit together do not fit the model's context."""
        return self.status in (400, 422) and bool(_TOO_LONG.search(self.said))

    def refuses(self, optional: Mapping[str, tuple[str, ...]]) -> str | None:
        """The parameter that the server names first as the reason."""
        said = self.said.lower() if self.status in (400, 422) and not self.too_long else ""
        named = [
            (said.find(w), name) for name, words in optional.items() for w in words if w in said
        ]
        return min(named)[1] if named else None


@contextmanager
def as_failures(sdk: ModuleType) -> Iterator[None]:
    """Both SDKs name their errors alike."""
    try:
        yield
    except sdk.APIStatusError as error:
        wait = retry_after(error.response.headers)
        status = None if error.status_code == 200 else error.status_code  # within a stream
        raise Failure(status, _said(error.body), wait) from None
    except sdk.APIConnectionError as error:
        cause = type(error.__cause__).__name__
        said = f"{'timed out' if 'Timeout' in cause else 'connection error'} ({cause})"
        raise Failure(None, said, reached=not cause.startswith("Connect")) from None
    except sdk.APIError as error:  # within a stream
        raise reported(error.body) from None
    except (ValueError, LookupError, AttributeError, TypeError) as error:
        # The SDKs do not validate a response, so a malformed one fails as it is read.
        raise Failure(None, f"the response is not the API's ({type(error).__name__})") from None


def reported(error: Any) -> Failure:
    """An error that came after status 200. Serving engines give the true status as its code."""
    code = error.get("code") if isinstance(error, dict) else None
    return Failure(code if code in range(400, 600) else None, _said(error))


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Seconds, from a number or a date."""
    for header, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        value = headers.get(header, "").strip()
        if re.fullmatch(r"[0-9]+(\.[0-9]*)?", value):
            return float(value) * unit
    date = parsedate_tz(headers.get("retry-after", ""))
    return max(mktime_tz(date) - time.time(), 0) if date else None


def _said(body: Any) -> str:
    if isinstance(body, dict):
        body = body.get("error", body)
    if isinstance(body, dict) and isinstance(body.get("message"), str):
        kind = body.get("code") or body.get("type")
        return f"{body['message']} ({kind})" if kind else str(body["message"])
    return body if isinstance(body, str) else json.dumps(body)

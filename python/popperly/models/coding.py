"""Requests and replies as JSON. A field at its default is left out, so fields can be added."""

import hashlib
import json
from dataclasses import fields, replace
from typing import Any

from popperly.models.base import Message, Reply, Request


def to_json(value: Request | Reply) -> dict[str, Any]:
    items = ((field, getattr(value, field.name)) for field in fields(value))
    return {f.name: True if callable(item) else item for f, item in items if item != f.default}


def request_key(request: Request) -> str:
    return hashlib.sha256(json.dumps(to_json(request), sort_keys=True).encode()).hexdigest()[:32]


def request_from(value: dict[str, Any]) -> Request:
    messages = tuple(Message(*message) for message in value["messages"])
    return replace(Request(**_known(Request, value)), messages=messages, watch=None)


def reply_from(value: dict[str, Any]) -> Reply:
    return Reply(**_known(Reply, value))


def _known(kind: type[Request | Reply], value: dict[str, Any]) -> dict[str, Any]:
    return {f.name: _frozen(value[f.name]) for f in fields(kind) if f.name in value}


def _frozen(item: Any) -> Any:
    return tuple(map(_frozen, item)) if isinstance(item, list) else item

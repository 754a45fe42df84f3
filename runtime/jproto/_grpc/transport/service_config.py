"""Checks a service config when a channel is built, and spells it as grpcio needs it."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from typing import Any

import grpc
from jproto._grpc.api.status import Code
from jproto._lang import IllegalArgumentException, IllegalStateException

_COMMON_POLICIES = ("pick_first", "round_robin")
_PROBE_SECONDS = 1.0
_LEAST_BACKOFF = 0.002


def copied(value: Any) -> Any:
    """Java demands doubles for all numbers, and grpcio refuses `3.0` for a count."""
    if isinstance(value, Mapping):
        for key in value:
            if not isinstance(key, str):
                raise IllegalArgumentException(
                    f"A key of the config is no string: {key}"
                )
        return {key: copied(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [copied(item) for item in value]
    if not isinstance(value, str | int | float | None):
        kind = type(value).__qualname__
        raise IllegalArgumentException(f"The config cannot hold a {kind}: {value!r}")
    return int(value) if isinstance(value, float) and value.is_integer() else value


def as_json(config: dict[str, Any], retries: bool, max_attempts: int | None) -> str:
    """Raises IllegalStateException for what is invalid, or cannot be honoured."""
    config = copied(config)
    methods = config.get("methodConfig")
    try:
        for method in methods if isinstance(methods, list) else ():
            if isinstance(method, dict):
                _adapt_method(method, retries, max_attempts)
        text = json.dumps(config, allow_nan=False)
        _ask_grpcio(text)
    except ValueError as error:
        raise IllegalStateException(f"Default config is invalid: {error}") from None
    return text


def check_policy(name: str) -> None:
    """grpcio would take `pick_first` in place of one that it lacks."""
    if name not in _COMMON_POLICIES:
        try:
            _ask_grpcio(json.dumps({"loadBalancingConfig": [{name: {}}]}))
        except ValueError as error:
            raise IllegalStateException(
                f"The balancing policy {name!r} cannot be used: {error}"
            ) from None


def _adapt_method(method: dict[str, Any], retries: bool, most: int | None) -> None:
    if not retries:
        # As in Java, neither is then looked at.
        method.pop("retryPolicy", None)
        method.pop("hedgingPolicy", None)
    if "hedgingPolicy" in method:
        raise ValueError(
            "grpcio cannot hedge calls: replace hedgingPolicy by retryPolicy"
        )
    policy = method.get("retryPolicy")
    if not isinstance(policy, dict):
        return
    codes = policy.get("retryableStatusCodes")
    if isinstance(codes, list):
        policy["retryableStatusCodes"] = [_code_name(code) for code in codes]
    _lengthen_backoff(policy)
    attempts = policy.get("maxAttempts")
    if most is not None and isinstance(attempts, int) and attempts > max(most, 1):
        policy["maxAttempts"] = most
        if most < 2:
            del method["retryPolicy"]


def _lengthen_backoff(policy: dict[str, Any]) -> None:
    """grpcio never makes a retry whose delay comes to less than a millisecond."""
    for key in ("maxBackoff", "initialBackoff"):
        text = policy.get(key)
        if not isinstance(text, str) or not re.fullmatch(r"\d+(\.\d+)?s", text):
            return  # grpcio will say what is wrong with it.
        seconds = float(text[:-1])
        if 0 < seconds < _LEAST_BACKOFF:
            policy[key] = f"{_LEAST_BACKOFF}s"
    factor = policy.get("backoffMultiplier")
    if isinstance(factor, float) and 0 < factor < 1:
        # The last of at most four delays.
        if seconds * factor**3 < _LEAST_BACKOFF:
            policy["backoffMultiplier"] = 1


def _code_name(code: object) -> str:
    names = [known.name() for known in Code.values()]
    if type(code) is int and 0 <= code < len(names):
        code = names[code]
    if not isinstance(code, str) or code not in names:
        raise ValueError(f"Status code {code} is not valid")
    if code == "OK":
        raise ValueError("retryableStatusCodes must not contain OK")
    return code


def _ask_grpcio(text: str) -> None:
    """It says what is wrong with a config only in the status of a call."""
    options = [("grpc.service_config", text), ("grpc.enable_retries", 0)]
    # The null device is no socket, so nothing is contacted and the call ends at once.
    with grpc.insecure_channel(f"unix:{os.devnull}", options) as nowhere:
        call: Any = nowhere.unary_unary("/-/-")
        try:
            call(b"", timeout=_PROBE_SECONDS, wait_for_ready=False)
        except grpc.RpcError as error:
            if error.code() is grpc.StatusCode.INVALID_ARGUMENT:
                raise ValueError(error.details()) from None

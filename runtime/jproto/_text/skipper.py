"""Passes over the value of an unknown field, guessing its shape from the tokens."""

from __future__ import annotations

from jproto._text import literals
from jproto._text.errors import ParseException
from jproto._text.nesting import Level, closing_of
from jproto._text.tokenizer import QUOTES, Tokenizer, is_identifier


def skip_value(tokens: Tokenizer, room: int) -> Level:
    has_colon = tokens.accept(":")
    if not tokens.accept("["):
        if has_colon and tokens.peek() not in ("{", "<"):
            _skip_scalar(tokens)
        else:
            yield _skip_message(tokens, room)
        return
    if tokens.accept("]"):
        return
    while True:
        if tokens.peek() in ("{", "<"):
            yield _skip_message(tokens, room)
        elif has_colon:
            _skip_scalar(tokens)
        else:
            raise tokens.error('Invalid repeated scalar field: missing ":" before "[".')
        if tokens.accept("]"):
            return
        tokens.expect(",")


def _skip_message(tokens: Tokenizer, room: int) -> Level:
    closing = closing_of(tokens, room)
    while tokens.peek() not in ("}", ">"):
        if tokens.accept("["):
            tokens.identifier()
            while tokens.accept(".") or tokens.accept("/"):
                tokens.identifier()
            tokens.expect("]")
        else:
            tokens.identifier()
        yield from skip_value(tokens, room - 1)
        if tokens.peek() in (",", ";"):
            tokens.advance()
    tokens.expect(closing)


def _skip_scalar(tokens: Tokenizer) -> None:
    token = tokens.peek()
    if token.startswith(QUOTES):
        try:
            tokens.string()
            return
        except ParseException:
            token = tokens.peek()
    elif is_identifier(token) or literals.is_number(token):
        tokens.advance()
        return
    raise tokens.error(f"Invalid field value: {token}")

"""Strings, characters, their builders and regular expressions."""

from __future__ import annotations

import re

from protoc_gen_jproto._port.library import formats
from protoc_gen_jproto._port.library.shorthand import (
    each,
    nullable,
    ours,
    refusing_null,
)
from protoc_gen_jproto._port.rows import Call, Class, Member, Missing, Rule

_STRING = "@jproto:String"
# What `jproto.Pattern` refuses when it runs.
_BEYOND_PYTHON = re.compile(
    r"\\[GXhHVcNP]|\\p(?!\{(Lower|Upper|Alpha|Digit|Alnum|XDigit|Punct|ASCII|Space)\})"
    r"|\[[^\]]*(\[|&&)|(?<=.)\(\?[a-zA-Z-]+\)|\(\?[ims]*[duxU]"
)


def _with_regex(template: str) -> Rule:
    def rule(call: Call) -> str | Missing:
        regex = str(call.arguments[0].constant)
        plain = re.sub(r"\\Q.*?(\\E|$)|\\\W", "_", regex)
        if _BEYOND_PYTHON.search(plain):
            return Missing("Python's `re` lacks a part of this regular expression")
        return template

    return rule


def _changing_case(method: str) -> Rule:
    def rule(call: Call) -> str | Missing:
        if call.arguments and call.arguments[0].field not in formats.PLAIN_LOCALES:
            return formats.OTHER_LOCALE
        return f"$this.{method}()"

    return rule


def _join(call: Call) -> str:
    items = call.arguments[1:]
    if call.passes_array or (items and "java.lang.Iterable" in items[0].supertypes):
        return f"{_STRING}.join(${{0:str}}, $1)"
    holes = ", ".join(f"${{{index + 1}:str}}" for index in range(len(items)))
    return f"${{0:str}}.join([{holes}])"


def _of_text(text: str) -> dict[str, Member]:
    """The methods that read a `CharSequence`, which `text` gives as a `str`."""
    return {
        **each("length chars codePoints toCharArray", f"{_STRING}.NAME({text})"),
        **each("charAt codePointAt substring", f"{_STRING}.NAME({text}, $args)"),
        **each("indexOf lastIndexOf", f"{_STRING}.NAME({text}, $args)"),
        "subSequence": f"{_STRING}.substring({text}, $args)",
    }


_BUILDER = ours(
    "StringBuilder",
    """
    new() new(String) appendCodePoint replace delete deleteCharAt setCharAt setLength
    reverse charAt length isEmpty
    """,
    {
        **each("substring indexOf lastIndexOf", f"{_STRING}.NAME(str($this), $args)"),
        "new(int)": "@jproto:StringBuilder()",
        "new(CharSequence)": "@jproto:StringBuilder(str($0))",
        "append/1": "$this.append($0)",
        "append(float)": "$this.append(${0:str})",
        "append(Object)": "$this.append(${0:text})",
        "append(char[])": f"$this.append({_STRING}.fromChars($0))",
        "append(char[],int,int)": f"$this.append({_STRING}.fromChars($args))",
        "append(CharSequence,int,int)": (
            f"$this.append({_STRING}.substring(${{0:str}}, $1, $2))"
        ),
        "insert/2": "$this.insert($0, ${1:text})",
        "insert(int,char[])": f"$this.insert($0, {_STRING}.fromChars($1))",
        "toString": "str($this)",
    },
)

CLASSES: dict[str, Class] = {
    "java.lang.String": Class(
        "str",
        members={
            **_of_text("$this"),
            **each(
                "hashCode trim strip stripLeading stripTrailing isBlank lines getBytes/0",
                f"{_STRING}.NAME($this)",
            ),
            **each(
                """
                compareTo compareToIgnoreCase equalsIgnoreCase repeat startsWith/2
                getBytes/1
                """,
                f"{_STRING}.NAME($this, $args)",
            ),
            **{
                name: _with_regex(f"{_STRING}.{name}($this, $args)")
                for name in ("split", "matches", "replaceAll", "replaceFirst")
            },
            "new()": '""',
            "new(String)": "$0",
            **each("new(char[]) new(char[],int,int)", f"{_STRING}.fromChars($args)"),
            **each("valueOf(char[]) copyValueOf", f"{_STRING}.fromChars($args)"),
            "valueOf/3": f"{_STRING}.fromChars($args)",
            **each(
                "new(byte[]) new(byte[],Charset) new(byte[],String)",
                f"{_STRING}.fromBytes($args)",
            ),
            "new(byte[],int,int)": f'{_STRING}.fromBytes($0, "UTF-8", $1, $2)',
            **each(
                "new(byte[],int,int,Charset) new(byte[],int,int,String)",
                f"{_STRING}.fromBytes($0, $3, $1, $2)",
            ),
            "new(StringBuilder)": "str($0)",
            "valueOf": "${0:str}",
            "format": formats.formatted,
            "formatted": f"{_STRING}.format($this, $args)",
            "join": _join,
            "equals": refusing_null("$this == $0"),
            "contentEquals": "$this == str($0)",
            "isEmpty": refusing_null("not $this"),
            "contains": "${0:str} in $this",
            "startsWith/1": "$this.startswith($0)",
            "endsWith": "$this.endswith($0)",
            "replace": "$this.replace(${0:str}, ${1:str})",
            "concat": "$this + $0",
            "toLowerCase": _changing_case("lower"),
            "toUpperCase": _changing_case("upper"),
            "toString": "$this",
            "intern": "@sys.intern($this)",
            "codePointCount": f"len({_STRING}.substring($this, $args))",
            ".CASE_INSENSITIVE_ORDER": f"{_STRING}.compareToIgnoreCase",
        },
    ),
    "java.lang.CharSequence": Class(
        annotation="str | @jproto:StringBuilder",
        instance="(str, @jproto:StringBuilder)",
        members={
            **_of_text("str($this)"),
            "isEmpty": "not str($this)",
            "toString": "str($this)",
        },
    ),
    "java.lang.StringBuilder": _BUILDER,
    "java.lang.StringBuffer": _BUILDER,
    "java.util.StringJoiner": ours("StringJoiner", "new add setEmptyValue length"),
    "java.lang.Character": Class(
        annotation="str",
        members={
            **each(
                """
                isDigit isLetter isLetterOrDigit isUpperCase isLowerCase isWhitespace
                isHighSurrogate isLowSurrogate isSurrogate toUpperCase toLowerCase
                digit forDigit toChars/1
                """,
                "@jproto:Character.NAME($args)",
            ),
            **each("valueOf toString(char)", "$0"),
            **each("charValue toString/0", "$this"),
            "toString(int)": "chr($0)",
            "compare": "ord($0) - ord($1)",
            "compareTo": "ord($this) - ord($0)",
            "hashCode/1": "ord($0)",
            "charCount": "1 + ($0 > 0xFFFF)",
        },
    ),
    "java.util.Locale": Class(
        annotation="str", members=each(".ENGLISH .ROOT .UK .US", '"NAME"')
    ),
    "java.nio.charset.Charset": Class(
        annotation="str",
        members={"forName": "$0", "name": "$this", "defaultCharset": '"UTF-8"'},
    ),
    **dict.fromkeys(
        ("java.nio.charset.StandardCharsets", "com.google.common.base.Charsets"),
        Class(
            members={
                f".{name.replace('-', '_')}": f'"{name}"'
                for name in "ISO-8859-1 US-ASCII UTF-8 UTF-16 UTF-16BE UTF-16LE".split()
            }
        ),
    ),
    "java.util.regex.Pattern": ours(
        "Pattern",
        "matcher pattern split quote .CASE_INSENSITIVE .MULTILINE .DOTALL",
        {
            name: _with_regex(f"@jproto:Pattern.{name}($args)")
            for name in ("compile", "matches")
        },
    ),
    "java.util.regex.Matcher": ours(
        "Matcher",
        """
        matches lookingAt find/0 groupCount start end quoteReplacement
        replaceAll(String) replaceFirst(String)
        """,
        nullable("group"),
    ),
    "java.util.Base64": Class(
        members={
            **each("getEncoder getDecoder", "@jproto:Base64.basic()"),
            **each("getUrlEncoder getUrlDecoder", "@jproto:Base64.url()"),
        }
    ),
    "java.util.Base64.Encoder": ours(
        "Base64",
        "encodeToString withoutPadding",
        {"encode(byte[])": "$this.encodeToString($0).encode()"},
    ),
    "java.util.Base64.Decoder": ours("Base64", "decode(String) decode(byte[])"),
    "java.util.HexFormat": ours(
        "HexFormat", "of withUpperCase withLowerCase formatHex/1 parseHex/1"
    ),
}

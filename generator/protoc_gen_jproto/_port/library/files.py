"""Paths, files, streams, printing and `ByteBuffer`."""

from __future__ import annotations

from protoc_gen_jproto._port.library import formats
from protoc_gen_jproto._port.library.shorthand import (
    GUAVA,
    each,
    nullable,
    ours,
    receiver,
)
from protoc_gen_jproto._port.rows import Call, Class, Member, Missing, Row, Rule, Text

_FILES, _STREAMS, _PATH = "@jproto:Files", "@jproto:IOStreams", "@pathlib:Path"
_BINARY, _TEXT = "@typing:IO[bytes]", "@typing:IO[str]"
_REPLACE = "java.nio.file.StandardCopyOption.REPLACE_EXISTING"
_OPTIONS = Missing("these options of a file are not ported")


def _printing(arguments: str) -> Rule:
    def rule(call: Call) -> str:
        is_standard = receiver(call).field == "java.lang.System.out"
        listed = filter(None, (arguments, "" if is_standard else "file=$this"))
        return f"print({', '.join(listed)})"

    return rule


def _printf(call: Call) -> str | Row | Text | Missing:
    is_standard = receiver(call).field == "java.lang.System.out"
    file = "" if is_standard else ", file=$this"
    text = formats.formatted(call, f'print($text, end=""{file})')
    if isinstance(text, Text) and text.parts[-1:] == ("\n",):
        return Text(text.parts[:-1], f"print($text{file})")
    return text


def _print_writer(call: Call) -> str:
    is_text = "java.io.PrintStream" in call.arguments[0].supertypes
    return "$0" if is_text else f"{_STREAMS}.writer($0)"


def _path(call: Call) -> str | Missing:
    if call.arguments[0].type != "java.lang.String":
        return Missing("URIs are not ported")
    return f"{_PATH}($0)" if len(call.arguments) == 1 else f"{_FILES}.path($args)"


def _without_options(template: str) -> Rule:
    """For a method whose varargs are options, of which none is ported."""

    def rule(call: Call) -> str | Missing:
        types = [argument.type for argument in call.arguments]
        if any("Option" in name or "FileAttribute" in name for name in types):
            return _OPTIONS
        return template

    return rule


def _transfer(name: str) -> Rule:
    def rule(call: Call) -> str | Missing:
        options = [argument.field for argument in call.arguments[2:]]
        if options not in ([], [_REPLACE]):
            return _OPTIONS
        return f"{_FILES}.{name}($0, $1{', replace=True' if options else ''})"

    return rule


def _binary(members: dict[str, Member], same: str = "") -> Class:
    return Class(annotation=_BINARY, members=members, same=same)


def _text(members: dict[str, Member], same: str = "") -> Class:
    return Class(annotation=_TEXT, members=members, same=same)


def _opening(mode: str) -> dict[str, Member]:
    return each("new(String) new(File)", f'{_FILES}.open($0, "{mode}")')


def _opening_text(kind: str, mode: str) -> dict[str, Member]:
    start = f'{_STREAMS}.{kind}({_FILES}.open($0, "{mode}")'
    return {
        **each("new(String) new(File)", f"{start})"),
        **each("new(String,Charset) new(File,Charset)", f"{start}, $1)"),
    }


_PRINTS: dict[str, Member] = {
    "println/0": _printing(""),
    "println": _printing("${0:text}"),
    "println(char[])": _printing("@jproto:String.fromChars($0)"),
    "print": _printing('${0:text}, end=""'),
    "print(char[])": _printing('@jproto:String.fromChars($0), end=""'),
    "printf": _printf,
    "format": _printf,
}
_NO_BYTES = Missing("a PrintStream is a text file in Python, and takes no bytes")
_BUFFER = "@jproto:ByteBuffer"
_NUMBERS = "Short Int Long Float Double".split()

CLASSES: dict[str, Class] = {
    "java.nio.file.Path": Class(
        _PATH,
        members={
            "of": _path,
            "resolve": "$this / $0",
            "resolveSibling": "$this.parent / $0",
            **nullable("getParent", f"{_FILES}.getParent($this)"),
            "getFileName": f"{_PATH}($this.name)",
            "getNameCount": "len($this.parts)",
            "isAbsolute": "$this.is_absolute()",
            "toAbsolutePath": "$this.absolute()",
            "normalize": f"{_PATH}(@os.path.normpath($this))",
            "relativize": f"{_PATH}(@os.path.relpath($0, $this))",
            "startsWith": "$this.is_relative_to($0)",
            "toFile": "$this",
            "toString": "str($this)",
            **dict.fromkeys(
                ("iterator", "forEach"), Missing("a Path is not iterable in Python")
            ),
        },
    ),
    "java.nio.file.Paths": Class(members={"get": _path}),
    "java.io.File": Class(
        _PATH,
        members={
            "new(String)": f"{_PATH}($0)",
            "new/2": f"{_FILES}.path($0, $1)",
            "exists": "$this.exists()",
            "isFile": "$this.is_file()",
            "isDirectory": "$this.is_dir()",
            "getName": "$this.name",
            **each("getPath toString", "str($this)"),
            "getAbsolutePath": "str($this.absolute())",
            **nullable("getParentFile", f"{_FILES}.getParent($this)"),
            "toPath": "$this",
            "createTempFile/2": f"{_FILES}.createTempFile($args)",
            "mkdirs": f"{_FILES}.mkdirs($this)",
            "mkdir": f"{_FILES}.mkdirs($this, parents=False)",
            ".separator": "@os.sep",
        },
    ),
    "java.nio.file.StandardCopyOption": Class(members={".REPLACE_EXISTING": "True"}),
    "java.nio.file.Files": Class(
        members={
            **{
                key: _without_options(f"{_FILES}.{key.partition('/')[0]}($args)")
                for key in """
                newInputStream newOutputStream newBufferedReader newBufferedWriter
                readAllBytes readString lines readAllLines write writeString size list
                createDirectory createDirectories createTempDirectory/2 createTempFile/3
                delete deleteIfExists
                """.split()
            },
            "exists": _without_options("$0.exists()"),
            "notExists": _without_options("not $0.exists()"),
            "isDirectory": _without_options("$0.is_dir()"),
            "isRegularFile": _without_options("$0.is_file()"),
            "copy(Path,Path,CopyOption[])": _transfer("copy"),
            "move": _transfer("move"),
        }
    ),
    "java.io.InputStream": _binary(
        {
            "read/0": f"{_STREAMS}.read($this)",
            "read": Row(f"{_STREAMS}.read($this, $args)", writes=(0,)),
            "readAllBytes": "$this.read()",
            "readNBytes/1": "$this.read($0)",
            "transferTo": f"{_STREAMS}.copy($this, $0)",
        }
    ),
    "java.io.OutputStream": _binary(
        {
            "write(int)": "$this.write(bytes([$0 & 0xFF]))",
            "write(byte[])": "$this.write($0)",
            "write/3": f"{_STREAMS}.write($this, $args)",
        },
        "flush",
    ),
    "java.io.FileInputStream": _binary(_opening("rb")),
    "java.io.FileOutputStream": _binary(
        {**_opening("wb"), "new/2": f'{_FILES}.open($0, "ab" if $1 else "wb")'}
    ),
    "java.io.BufferedInputStream": _binary({"new": "$0"}),
    "java.io.BufferedOutputStream": _binary({"new": "$0"}),
    "java.io.ByteArrayInputStream": _binary(
        {"new/1": "@io.BytesIO($0)", "new/3": "@io.BytesIO($0[$1 : $1 + $2])"}
    ),
    "java.io.ByteArrayOutputStream": ours(
        "ByteArrayOutputStream",
        "reset toString/0 toString(String) toString(Charset)",
        {
            "new": "@jproto:ByteArrayOutputStream()",
            "toByteArray": "$this.getvalue()",
            "size": "$this.tell()",
            "writeBytes": "$this.write($0)",
            "writeTo": "$0.write($this.getvalue())",
        },
    ),
    "java.io.Reader": _text({}),
    "java.io.StringReader": _text({"new": '@io.StringIO($0, newline="")'}),
    "java.io.FileReader": _text(_opening_text("reader", "rb")),
    "java.io.InputStreamReader": _text({"new": f"{_STREAMS}.reader($args)"}),
    "java.io.BufferedReader": _text(
        {
            "new": "$0",
            **nullable("readLine", f"{_STREAMS}.readLine($this)"),
            "lines": "@jproto:String.lines($this.read())",
        }
    ),
    "java.lang.Appendable": Class(
        members={"append/1": Row(statement="$this.write(${0:str})")}
    ),
    "java.io.Writer": _text({"write(String)": "$this.write($0)"}, "flush"),
    "java.io.StringWriter": ours("StringWriter", "new/0"),
    "java.io.OutputStreamWriter": _text({"new": f"{_STREAMS}.writer($args)"}),
    "java.io.FileWriter": _text(
        {
            **_opening_text("writer", "wb"),
            **each(
                "new(String,boolean) new(File,boolean)",
                f'{_STREAMS}.writer({_FILES}.open($0, "ab" if $1 else "wb"))',
            ),
        }
    ),
    "java.io.BufferedWriter": _text({"new": "$0", "newLine": '$this.write("\\n")'}),
    "java.io.PrintWriter": _text(
        {
            **_PRINTS,
            **each("new(Writer) new(Writer,boolean)", "$0"),
            "new(OutputStream)": _print_writer,
            "new(OutputStream,boolean)": _print_writer,
        }
    ),
    "java.io.PrintStream": _text(
        {
            **_PRINTS,
            **each(
                "new(OutputStream) new(OutputStream,boolean)", f"{_STREAMS}.writer($0)"
            ),
            "write": _NO_BYTES,
        },
        "flush",
    ),
    f"{GUAVA}.io.ByteStreams": Class(
        members={
            "toByteArray": "$0.read()",
            "copy(InputStream,OutputStream)": f"{_STREAMS}.copy($0, $1)",
        }
    ),
    f"{GUAVA}.io.CharStreams": Class(members={"toString/1": "$0.read()"}),
    "java.nio.ByteOrder": Class(
        annotation="str", members=each(".BIG_ENDIAN .LITTLE_ENDIAN", '"NAME"')
    ),
    "java.nio.ByteBuffer": Class(
        _BUFFER,
        members={
            "wrap": Row(f"{_BUFFER}.wrap($args)", writes=(0,)),
            "allocateDirect": f"{_BUFFER}.allocate($0)",
            **dict.fromkeys(
                ("get(byte[])", "get(byte[],int,int)"),
                Row("$this.get($args)", writes=(0,)),
            ),
        },
        same=f"""
            allocate array capacity remaining hasRemaining position limit order flip rewind
            clear compact mark reset slice/0 duplicate asReadOnlyBuffer get() get(int) put/1
            put(int,byte) put(byte[],int,int)
            {" ".join(f"get{name} put{name}" for name in _NUMBERS)}
            """,
        passed="$0.remainingBytes()",
        received=f"{_BUFFER}.wrap($0)",
    ),
    # These move the buffer's position, which bytes do not have.
    "com.google.protobuf.ByteString": Class(
        "@com.google.protobuf:ByteString",
        members={
            **each(
                "copyFrom(ByteBuffer)",
                "@com.google.protobuf:ByteString.copyFrom($0.read())",
            ),
            "copyFrom(ByteBuffer,int)": (
                "@com.google.protobuf:ByteString.copyFrom($0.read($1))"
            ),
            "copyTo(ByteBuffer)": "$0.put($this.toByteArray())",
            **dict.fromkeys(("copyTo/2", "copyTo/4"), Row(writes=(0,))),
        },
    ),
    "com.google.protobuf.CodedOutputStream": Class(
        "@com.google.protobuf:CodedOutputStream",
        members=dict.fromkeys(
            ("newInstance(byte[])", "newInstance(byte[],int,int)"), Row(writes=(0,))
        ),
    ),
}

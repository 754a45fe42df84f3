"""One use of JavaCPP's own classes. As a program, it runs on the real ones."""

import json
import sys


def observe(BytePointer, IntPointer, Pointer, PointerScope, long=int, byte=int):
    """`long` and `byte` pick among Java's overloads."""

    def place(pointer):
        return [pointer.position(), pointer.limit(), pointer.capacity()]

    text = BytePointer("héllo", "UTF-8")
    yield place(text), text.getString("UTF-8"), text.get(long(1)), text.sizeof()
    rest = text.getPointer(long(3))
    yield place(rest), rest.getString(), rest.equals(text), Pointer(text).equals(text)
    rest.put(byte(76))
    yield text.position(3).limit(5).getString(), text.limit(0).getString()
    yield text.position(0).putString("ab").getString(), place(text)
    yield BytePointer("é", "ISO-8859-1").get(), BytePointer("").getString()
    yield list(bytes(BytePointer(b"a\0b").getStringBytes()))

    data = BytePointer(long(4)).zero()
    data.position(1).limit(3).fill(65)
    data.position(3).put(BytePointer("z"))
    yield [data.position(0).get(long(index)) for index in range(4)]
    yield place(data.capacity(2)), place(data.limit(9))

    numbers = IntPointer(long(2)).put(long(1), -7).put(5)
    yield numbers.get(), numbers.get(long(1)), numbers.sizeof(), place(numbers)

    yield BytePointer().isNull(), Pointer().equals(None), BytePointer().referenceCount()
    cast = Pointer(data)
    yield data.referenceCount(), cast.retainReference().referenceCount()
    cast.close()
    yield cast.isNull(), data.isNull(), data.referenceCount(), data.address()

    with PointerScope() as outer:
        with PointerScope(IntPointer) as inner:
            yield PointerScope.getInnerScope() == inner
            skipped, taken = BytePointer("a"), IntPointer(long(1))
        yield skipped.isNull(), taken.isNull(), skipped.referenceCount()
        detached = BytePointer("b").retainReference()
        outer.detach(detached)
        outer.extend()
    yield skipped.isNull(), PointerScope.getInnerScope() is None
    outer.close()
    yield skipped.isNull(), detached.isNull(), detached.referenceCount()
    with PointerScope() as scope:
        scope.attach(detached).deallocate()
        yield detached.isNull()


if __name__ == "__main__":
    import jpype

    jpype.startJVM(classpath=sys.argv[1:], convertStrings=True)
    names = "BytePointer IntPointer Pointer PointerScope".split()
    classes = [jpype.JClass(f"org.bytedeco.javacpp.{name}") for name in names]
    print(json.dumps(list(observe(*classes, jpype.JLong, jpype.JByte))))

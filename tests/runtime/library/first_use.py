"""Eight threads use fresh bindings at once. test_reflection.py runs it in a new process."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

from com.google.protobuf import DynamicMessage
from com.google.protobuf.Descriptors import FileDescriptor

THREADS = 8
together = threading.Barrier(THREADS, timeout=60)


def protos(descriptor):
    """As bytes, since racing threads may each wrap a child of a parsed message."""
    return [descriptor.toProto().toByteArray(), descriptor.getOptions().toByteArray()]


def parts(message):
    found = [message, *protos(message), *message.getOneofs()]
    found.append(DynamicMessage.getDefaultInstance(message))
    for field in message.getFields():
        found += [field, *protos(field), field.getContainingType()]
        if field.getJavaType().name() == "MESSAGE":
            found.append(field.getMessageType())
        elif field.getJavaType().name() == "ENUM":
            enum = field.getEnumType()
            found += [*enum.getValues(), enum.findValueByNumberCreatingIfUnknown(77)]
    return found


def first_use(built):
    together.wait()
    from trap.notes import Notes
    from trap.ring.left import All, Edition2024
    from trap.ring.right import Featured
    from trap.two.Two import Old

    found = []
    for cls in (Edition2024, Featured, All, Old, Notes.Marked):
        together.wait()
        descriptor = cls.getDescriptor()
        found += [cls.getDefaultInstance(), *descriptor.getFile().getDependencies()]
        found += parts(descriptor)
    found.append(
        Notes.Marked.getDescriptor()
        .getOptions()
        .getExtension(Notes.messageNote)
        .toByteArray()
    )
    # A file from buildFrom gives each round descriptors that no thread has used.
    file = Featured.getDescriptor().getFile()
    for _ in range(10):
        if together.wait() == 0:
            built.append(
                FileDescriptor.buildFrom(file.toProto(), file.getDependencies())
            )
        together.wait()
        found += parts(built[-1].getMessageType(0))
    return found


def guarded(built):
    try:
        return first_use(built)
    except threading.BrokenBarrierError:
        return None
    except BaseException:
        together.abort()
        raise


sys.setswitchinterval(1e-6)
with ThreadPoolExecutor(THREADS) as pool:
    results = list(pool.map(guarded, [[]] * THREADS))
for seen in zip(*results, strict=True):
    kinds = set(seen) if isinstance(seen[0], bytes) else set(map(id, seen))
    assert len(kinds) == 1, f"The threads got several of {seen[0]!r}"
print(len(results[0]))

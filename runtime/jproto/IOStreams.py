"""`IOStreams` and its static members."""

from jproto._jdk.streams import IOStreams as IOStreams

copy = IOStreams.copy
read = IOStreams.read
readLine = IOStreams.readLine
reader = IOStreams.reader
write = IOStreams.write
writer = IOStreams.writer

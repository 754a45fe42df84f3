"""`Files` and its static members."""

from jproto._jdk.files import Files as Files

copy = Files.copy
createDirectories = Files.createDirectories
createDirectory = Files.createDirectory
createTempDirectory = Files.createTempDirectory
createTempFile = Files.createTempFile
delete = Files.delete
deleteIfExists = Files.deleteIfExists
getParent = Files.getParent
lines = Files.lines
list = Files.list
mkdirs = Files.mkdirs
move = Files.move
newBufferedReader = Files.newBufferedReader
newBufferedWriter = Files.newBufferedWriter
newInputStream = Files.newInputStream
newOutputStream = Files.newOutputStream
open = Files.open
path = Files.path
readAllBytes = Files.readAllBytes
readAllLines = Files.readAllLines
readString = Files.readString
size = Files.size
write = Files.write
writeString = Files.writeString

"""A client that writes HTTP/2 itself, to send what no gRPC library would."""

import socket
import struct

from h2.config import H2Configuration
from h2.connection import H2Connection
from h2.events import ResponseReceived, StreamEnded, StreamReset, TrailersReceived
from rigs import HOST, PATIENCE


def frame(data, compressed=False):
    return struct.pack(">BI", compressed, len(data)) + data


class RawCall:
    def __init__(self, port, path, headers=(), content_type="application/grpc"):
        self.socket = socket.create_connection((HOST, port), PATIENCE)
        settings = H2Configuration(
            header_encoding="ascii", validate_outbound_headers=False
        )
        self.connection = H2Connection(settings)
        self.connection.initiate_connection()
        usual = {":method": "POST", ":scheme": "http", ":path": path}
        usual |= {":authority": HOST, "te": "trailers", "content-type": content_type}
        self.connection.send_headers(1, [*usual.items(), *headers])
        self._flush()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def _flush(self):
        self.socket.sendall(self.connection.data_to_send())

    def send(self, data, end=False):
        """At most HTTP/2's first window, of 64 KiB."""
        for start in range(0, len(data), 16384):
            self.connection.send_data(1, data[start : start + 16384])
        if end:
            self.connection.end_stream(1)
        self._flush()
        return self

    def reset(self, code):
        self.connection.reset_stream(1, code)
        self._flush()

    def answer(self):
        """The headers and the trailers, and under "reset" the code of a reset."""
        found = {}
        while data := self.socket.recv(65536):
            for event in self.connection.receive_data(data):
                if isinstance(event, ResponseReceived | TrailersReceived):
                    found.update(event.headers)
                elif isinstance(event, StreamReset):
                    return found | {"reset": int(event.error_code)}
                elif isinstance(event, StreamEnded):
                    return found
            self._flush()
        return found

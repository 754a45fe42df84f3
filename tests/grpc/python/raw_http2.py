"""Ends that speak HTTP/2 themselves, to send and to see what gRPC's libraries hide."""

import socket
import struct
import time
from contextlib import suppress

from h2 import events
from h2.config import H2Configuration
from h2.connection import H2Connection
from service_sides import HOST, PATIENCE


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
        self.found, self.is_over = {}, False
        usual = {":method": "POST", ":scheme": "http", ":path": path}
        usual |= {":authority": HOST, "te": "trailers", "content-type": content_type}
        self.connection.send_headers(1, [*usual.items(), *headers])
        self._flush()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def _flush(self):
        with suppress(ConnectionError):  # The next read says so.
            self.socket.sendall(self.connection.data_to_send())

    def send(self, data, end=False):
        while data and not self.is_over:
            room = min(self.connection.local_flow_control_window(1), 16384)
            if room:
                self.connection.send_data(1, data[:room])
                data = data[room:]
                self._flush()
            else:
                self._receive()
        if end and not self.is_over:
            self.connection.end_stream(1)
            self._flush()
        return self

    def reset(self, code):
        self.connection.reset_stream(1, code)
        self._flush()

    def _receive(self):
        data = b""
        with suppress(ConnectionError):
            data = self.socket.recv(65536)
        self.is_over = not data
        for event in self.connection.receive_data(data):
            if isinstance(event, events.ResponseReceived | events.TrailersReceived):
                self.found.update(event.headers)
            elif isinstance(event, events.DataReceived):
                self.found["data"] = self.found.get("data", b"") + event.data
            elif isinstance(event, events.StreamReset | events.StreamEnded):
                self.is_over = True
        if not self.is_over:
            self._flush()

    def wait_for_data(self):
        while not (self.is_over or "data" in self.found):
            self._receive()

    def answer(self):
        """The headers and the trailers, and under "data" the body."""
        while not self.is_over:
            self._receive()
        return self.found


def overhear(listener, seconds):
    """Accept one connection, answer none of its calls, and yield its events."""
    peer, _ = listener.accept()
    connection = H2Connection(H2Configuration(client_side=False))
    connection.initiate_connection()
    end = time.monotonic() + seconds
    with peer, suppress(TimeoutError):
        while (left := end - time.monotonic()) > 0:
            peer.sendall(connection.data_to_send())
            peer.settimeout(left)
            yield from connection.receive_data(peer.recv(65536))

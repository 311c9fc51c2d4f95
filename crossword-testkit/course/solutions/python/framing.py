"""Where a message ends: at a line end, or after a length prefix. Stages 2 to 5, and 9."""

from collections.abc import Iterator

MAX_BYTES = 16384
PREFIX = 4


class TooLong(Exception):
    """The peer has passed the limit, and the stream cannot be trusted any more."""


class Framer:
    """Frames one connection. Its first byte chooses the framing: zero means length prefixes."""

    def __init__(self) -> None:
        self.buffer = bytearray()
        self.prefixed: bool | None = None

    def feed(self, data: bytes) -> Iterator[bytes]:
        """Takes the bytes of one read, and gives each message that is now whole."""
        if self.prefixed is None:
            self.prefixed = data[0] == 0
        self.buffer += data
        take = self.take_prefixed if self.prefixed else self.take_line
        while (message := take()) is not None:
            yield message

    def take_line(self) -> bytes | None:
        while (end := self.buffer.find(b"\n")) >= 0:
            line = bytes(self.buffer[:end]).removesuffix(b"\r")
            del self.buffer[: end + 1]
            self.check(len(line))
            if line:
                return line
        # The last byte may be the CR of a line that is just short enough.
        self.check(len(self.buffer) - 1)
        return None

    def take_prefixed(self) -> bytes | None:
        if len(self.buffer) < PREFIX:
            return None
        length = int.from_bytes(self.buffer[:PREFIX], "big")
        self.check(length)
        if len(self.buffer) < PREFIX + length:
            return None
        message = bytes(self.buffer[PREFIX : PREFIX + length])
        del self.buffer[: PREFIX + length]
        return message

    def check(self, length: int) -> None:
        if length > MAX_BYTES:
            self.buffer.clear()
            raise TooLong

    def frame(self, text: str) -> bytes:
        # JSON can hold half of a surrogate pair, which UTF-8 cannot. It goes back as its escape.
        message = text.encode("utf-8", "backslashreplace")
        if self.prefixed:
            return len(message).to_bytes(PREFIX, "big") + message
        return message + b"\n"

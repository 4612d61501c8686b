import re
from collections import namedtuple

Request = namedtuple("Request", "address user time method path status size referrer")

LINE = re.compile(r'(\S+) \S+ (\S+) \[(.+?)\] "(\w+) (\S+) [^"]*" (\d{3}) (\d+) "([^"]*)"')


def parse_line(line):
    """A `Request`, or None. A field that the server left out is None."""
    match = LINE.match(line)
    if not match:
        return None
    address, user, time, method, path, status, size, referrer = (None if f == "-" else f for f in match.groups())
    return Request(address, user, time, method, path, int(status), int(size), referrer)


def read_log(path):
    with open(path, encoding="utf-8") as lines:
        return [request for request in map(parse_line, lines) if request]

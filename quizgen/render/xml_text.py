"""Text that an XML file can hold."""

import re

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def xml_safe(text: str) -> str:
    """XML has no escape for these control characters, so each becomes the replacement character."""
    return _FORBIDDEN.sub("\ufffd", text)

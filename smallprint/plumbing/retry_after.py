"""HTTP's Retry-After header, for everything that asks a server."""

import datetime
import email.utils
import re
import time

_SECONDS = re.compile(r"[0-9]+(\.[0-9]+)?")  # the standard has no fractions, but language models' servers send them


def retry_after(header: str) -> float:
    """The seconds that the header asks for, as a number or a date; 0 if it is neither."""
    if _SECONDS.fullmatch(header):
        return float(header)
    try:
        moment = email.utils.parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return 0.0
    return max(0.0, moment.replace(tzinfo=moment.tzinfo or datetime.UTC).timestamp() - time.time())

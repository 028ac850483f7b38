"""The HTML report on paper, laid out by WeasyPrint."""

import io
import logging
import re
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path

from smallprint.facts.report import Report
from smallprint.plumbing.errors import SmallprintError
from smallprint.plumbing.extras import require_extra
from smallprint.reports import html


def require_weasyprint() -> None:
    require_extra("pdf", "weasyprint", feature="a PDF")
    try:
        with redirect_stdout(io.StringIO()):  # where it prints a notice of its own
            import weasyprint  # noqa: F401
    except OSError as error:
        raise SmallprintError(
            "a PDF needs the system library Pango, which could not be loaded: `apt install libpango-1.0-0 "
            "libpangoft2-1.0-0 libharfbuzz-subset0`, `brew install pango`, or print -o report.html from a browser"
        ) from error


def render_report(report: Report, warn: Callable[[str], None]) -> bytes:
    """It may fetch no address of any kind. Its fonts are the system's."""
    import weasyprint

    page = weasyprint.HTML(
        string=html.render_report(report, paper=True), url_fetcher=weasyprint.URLFetcher(allowed_protocols=())
    )
    weasyprint.LOGGER.addHandler(listener := logging.StreamHandler(log := io.StringIO()))
    try:
        content: bytes = page.write_pdf()
    finally:
        weasyprint.LOGGER.removeHandler(listener)
    if letters := "".join(sorted(set(re.findall(r'unsupported by fonts: "(\w)"', log.getvalue())))):
        warn(f"warning: no installed font has {letters[:12]}, which the PDF shows as boxes; the Noto fonts have them")
    return content


def is_report(file: Path) -> bool:
    """Whether Smallprint made this PDF."""
    import pypdfium2

    with suppress(pypdfium2.PdfiumError):
        return bool(pypdfium2.PdfDocument(file.read_bytes()).get_metadata_value("Creator") == "Smallprint")
    return False

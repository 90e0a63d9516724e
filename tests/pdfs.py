from io import BytesIO

from pypdf import PdfReader


def pages(content):
    """The text of each page, on one line. Every page must be A4."""
    found = PdfReader(BytesIO(content)).pages
    assert {(round(p.mediabox.width), round(p.mediabox.height)) for p in found} == {(595, 842)}
    return [" ".join(page.extract_text().split()) for page in found]

"""Rows saved in each of the ways that people save them."""

import csv
import io
import unicodedata
import zipfile
from xml.sax.saxutils import escape

import openpyxl


def as_text(rows, separator=";", **options):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, **options).writerows(rows)
    return out.getvalue()


def as_xlsx(*sheets, merge=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([float(c) if str(c).isdecimal() else c or None for c in row])
    for cells in merge:
        sheet.merge_cells(cells)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def as_zip(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def as_ods(rows, repeat=1):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{repeat}">'
        + "".join(cell.format(escape(text)) for text in row or [""])
        + "</table:table-row>"
        for row in rows
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Feuille1">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return as_zip({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


def as_page(rows):
    lines = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows)
    return f"<html><table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table></html>".encode()


SAVED = {
    "utf-8": lambda rows: as_text(rows, ",").encode(),
    "utf-8 with a mark": lambda rows: as_text(rows, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "windows": lambda rows: as_text(rows).encode("cp1252"),
    "old mac": lambda rows: as_text(rows, lineterminator="\r").encode("mac_roman"),
    "dos": lambda rows: as_text(rows).encode("cp850"),
    "unicode text": lambda rows: as_text(rows, "\t").encode("utf-16"),
    "utf-16 without a mark": lambda rows: as_text(rows, "\t").encode("utf-16-le"),
    "big-endian": lambda rows: as_text(rows, "|").encode("utf-16-be"),
    "decomposed": lambda rows: unicodedata.normalize("NFD", as_text(rows)).encode(),
    "mojibake": lambda rows: as_text(rows).encode().decode("cp1252").encode(),
    "sep line": lambda rows: f"sep=;\r\n{as_text(rows)}".encode(),
    "all in column A": lambda rows: as_xlsx([[line] for line in as_text(rows).splitlines()]),
    "xlsx": as_xlsx,
    "xlsx after an empty sheet": lambda rows: as_xlsx([], rows),
    "ods": as_ods,
    "web page": as_page,
}

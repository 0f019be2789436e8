"""Builds minimal .xlsx and .ods files from XML fragments, in the forms that other programs write."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

RELATIONSHIP_TYPE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
NAMESPACE = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


def build_zip(parts):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in parts.items():
            archive.writestr(path, content)
    return output.getvalue()


def build_relationships(*targets):
    """Each of `targets` is a relationship's type and path. Its id is "r" and its index."""
    return "<Relationships>" + "".join(
        f'<Relationship Id="r{index}" Type="{RELATIONSHIP_TYPE}/{kind}" Target="{path}"/>'
        for index, (kind, path) in enumerate(targets)) + "</Relationships>"


def build_xlsx_cell(value):
    """A string that starts with "<c" is the cell's XML."""
    if not isinstance(value, str):
        return f"<c><v>{value}</v></c>"
    return value if value.startswith("<c") else f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'


def build_xlsx(sheets, shared_strings="", styles="", properties="", after_rows=""):
    """`sheets` maps each sheet's name to its rows. The other parameters are XML fragments."""
    parts = {
        "_rels/.rels": build_relationships(("officeDocument", "xl/workbook.xml")),
        "xl/_rels/workbook.xml.rels": build_relationships(
            *(("worksheet", f"/xl/sheet{index}.xml") for index in range(len(sheets))),
            ("styles", "styles.xml"), ("sharedStrings", "../xl/strings.xml")),
        "xl/workbook.xml": f'<workbook {NAMESPACE} xmlns:r="{RELATIONSHIP_TYPE}">{properties}<sheets>'
        + "".join(f'<sheet name={quoteattr(name)} r:id="r{index}"/>' for index, name in enumerate(sheets))
        + "</sheets></workbook>",
        "xl/styles.xml": f"<styleSheet {NAMESPACE}>{styles}</styleSheet>",
        "xl/strings.xml": f"<sst {NAMESPACE}>{shared_strings}</sst>",
    }
    for index, rows in enumerate(sheets.values()):
        data = "".join(f"<row>{''.join(map(build_xlsx_cell, row))}</row>" for row in rows)
        parts[f"xl/sheet{index}.xml"] = (
            f"<worksheet {NAMESPACE}><sheetData>{data}</sheetData>{after_rows}</worksheet>")
    return build_zip(parts)


def build_ods_row(values, repeat_count=1):
    """A string that starts with "<table:" is the cell's XML."""
    cells = (f'<table:table-cell office:value-type="float" office:value="{value}"/>'
             if not isinstance(value, str) else value if value.startswith("<table:") else
             f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p>'
             "</table:table-cell>" for value in values)
    return f'<table:table-row table:number-rows-repeated="{repeat_count}">{"".join(cells)}</table:table-row>'


def build_ods(sheets):
    """`sheets` maps each sheet's name to its rows, each of them a result of build_ods_row()."""
    namespaces = " ".join(f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{prefix}:1.0"'
                          for prefix in ("office", "table", "text"))
    tables = "".join(f"<table:table table:name={quoteattr(name)}>{''.join(rows)}</table:table>"
                     for name, rows in sheets.items())
    return build_zip({"content.xml": f"<office:document-content {namespaces}><office:body>"
                      f"<office:spreadsheet>{tables}</office:spreadsheet>"
                      "</office:body></office:document-content>"})

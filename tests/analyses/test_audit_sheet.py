import contextlib
import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from membench_plugin.analyses.audit.sheet import read_sheet, write_sheet
from membench_plugin.errors import InputError
from membench_plugin.results.audit import Audit, Fact, Label, Labels
from tests.support.built_stores import as_csv, sheet_rows

A, B, C = (f"f-{digit * 12}" for digit in "1ab")
ROWS = [
    ["id", "label (supported, wrong or unsure)", "fact", "nearest source turns"],
    [A, "supported", 'Café; "crème", id', "user: one\nid,label\nassistant: two"],
    [B, "wrong", "Two", ""],
    [C, "", "Three", ""],
]
MARKS = {A: "supported", B: "wrong"}


@pytest.mark.parametrize(
    "content",
    [
        as_csv(ROWS).encode("utf-8-sig"),
        as_csv(ROWS, delimiter=";").encode("cp1252"),
        as_csv(ROWS, delimiter="\t").encode("utf-16"),
        as_csv(ROWS, delimiter="\t").encode("utf-16-le"),
        as_csv(ROWS, lineterminator="\r", quoting=csv.QUOTE_ALL).encode("mac-roman"),
        ("sep=;\r\n" + as_csv(ROWS, delimiter=";")).encode(),
        as_csv([["My audit", "", "", ""], [], *ROWS, ["", "", "", ""], ["Total", "2"]]).encode(),
        as_csv([["note", *row[::-1]] for row in [ROWS[0], *ROWS[:0:-1]]]).encode(),
        as_csv([[f" {cell.upper()}\u00a0" for cell in row] for row in ROWS]).encode(),
        f"Label,ID\nS,{A}\nw,{B}\nw,{B}\n".encode(),
    ],
    ids="bom semicolons utf-16 no-mark mac sep titles reordered case letters".split(),  # noqa: SIM905
)
def test_a_sheet_reads_the_same_however_it_was_saved(tmp_path, content):
    (tmp_path / "sheet.csv").write_bytes(content)
    assert read_sheet(tmp_path / "sheet.csv", {A, B, C}) == MARKS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"id,label\n{A},maybe", 'row 2: "maybe" is not a label'),
        (f"id,label\n{A},My sister keeps bees", "row 2: this is not a label"),
        (f"id,label\n{A},s\n{A},w", "row 3: .* is supported in an earlier row"),
        (f"id,label\n{C},s", "no fact of this run"),
        ("id,label\n,wrong", "row 2: this label has no fact's id"),
        (f"id,label\n,{A},wrong", "row 2: its id is changed or out of its column"),
        (f'id,label,fact\n{A},s,"open\n{B},w,Two', "row 2: not valid CSV"),
        (f"id,label,label\n{A},s,w", "two columns"),
        (f"{A},s", "no row names the columns"),
        ("PK\x03\x04", "Save it as CSV"),
    ],
)
def test_a_damaged_sheet_is_refused_with_the_place(tmp_path, content, message):
    (tmp_path / "sheet.csv").write_text(content)
    with pytest.raises(InputError, match=message):
        read_sheet(tmp_path / "sheet.csv", {A, B})


@given(st.text(), st.text())
def test_any_text_survives_the_round_trip_and_is_never_a_formula(tmp_path_factory, text, source):
    path = tmp_path_factory.mktemp("sheet") / "sheet.csv"
    facts = [
        Fact(id=name, system="x", scenario="s", text=start + text, sources=(source,))
        for name, start in ((A, "="), (B, ""))
    ]
    write_sheet(path, Audit(facts=facts, labels=Labels(operator={key: Label(mark, 0) for key, mark in MARKS.items()})))
    assert read_sheet(path) == MARKS
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in sheet_rows(path) for cell in row)


@given(st.binary())
def test_arbitrary_bytes_give_no_label_and_no_crash(tmp_path_factory, content):
    path = tmp_path_factory.mktemp("sheet") / "sheet.csv"
    path.write_bytes(b"id,label\n" + content)
    with contextlib.suppress(InputError):
        assert read_sheet(path, {A}) == {}

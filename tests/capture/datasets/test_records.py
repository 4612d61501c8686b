import json
import tracemalloc
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from membench_plugin.capture.datasets import records
from membench_plugin.errors import InputError

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=8,
)
RECORDS = st.lists(st.dictionaries(st.text(max_size=3), VALUES, max_size=3), min_size=1, max_size=4)


def values_of(path):
    return [value for _, value in records.read_values(path)]


@given(RECORDS, st.integers(1, 40), st.sampled_from(["array", "indented", "lines"]))
def test_records_are_the_same_wherever_a_read_ends(tmp_path, written, read_chars, shape):
    text = json.dumps(written, indent=1 if shape == "indented" else None)
    (tmp_path / "a.json").write_text("\n".join(map(json.dumps, written)) if shape == "lines" else text)
    with mock.patch.object(records, "READ_CHARS", read_chars):
        assert values_of(tmp_path / "a.json") == written


@given(RECORDS, st.data())
def test_an_array_that_is_cut_short_is_refused(tmp_path, written, data):
    text = json.dumps(written)
    (tmp_path / "a.json").write_text(text[: data.draw(st.integers(0, len(text) - 1))])
    with pytest.raises(InputError):
        values_of(tmp_path / "a.json")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_marks_and_line_endings_change_nothing(tmp_path, encoding):
    path = tmp_path / "a.json"
    path.write_bytes('[\r\n{"a": "é"},\r\n\r\n{"a": 2}]\r\n'.encode(encoding))
    assert list(records.read_values(path)) == [(f"{path}:2", {"a": "é"}), (f"{path}:4", {"a": 2})]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b'[{"a": 1},\n\n{"a": oops}]', "a.json:3: not valid JSON"),
        (b"[{}] [{}]", "after the array's end"),
        (b"\x1f\x8b\x08\x00", "not UTF-8"),
        (b"[" * 200_000, "nested too deeply"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ],
    ids=["empty", "corrupt", "two arrays", "compressed", "deep", "pointer"],
)
def test_a_bad_file_is_explained(tmp_path, content, message):
    (tmp_path / "a.json").write_bytes(content)
    with pytest.raises(InputError, match=message):
        values_of(tmp_path / "a.json")


def test_a_record_over_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(records, "READ_CHARS", 100)
    monkeypatch.setattr(records, "MAX_RECORD_CHARS", 1000)
    (tmp_path / "a.json").write_text(json.dumps([{"a": "x" * 5000}]))
    with pytest.raises(InputError, match="over the limit"):
        values_of(tmp_path / "a.json")


def test_the_whole_file_is_never_held(tmp_path, monkeypatch):
    monkeypatch.setattr(records, "READ_CHARS", 20_000)
    path = tmp_path / "a.json"
    path.write_text(json.dumps([{"a": "x" * 10_000}] * 1000))
    tracemalloc.start()
    try:
        assert sum(1 for _ in records.read_values(path)) == 1000
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 10
    finally:
        tracemalloc.stop()

from pathlib import Path

import pytest

SOUND = {
    "turns": """
  - {user: We deploy on Fridays with key sk-1., at: 2026-03-01}
  - user: We now deploy on Tuesdays.   # a remark
    at: 2026-03-05
    tools: [{name: Bash, input: {command: "cat {{project}}/PLAN.md", timeout: 4500}, output: blue cluster}]""",
    "probe_query": "Which day, and where?",
    "ground_truth": "Tuesdays, to blue. # a remark",
    "evidence": "[t2]",
    "expect": "[[tuesday, second weekday], blue cluster, 4500] # a remark",
    "outdated": "[Friday, last weekday]",
    "reject": "[sk-1]",
}


@pytest.fixture
def validate(membench, tmp_path):
    """Gives each warning with the line that it points to."""

    def call(text):
        (tmp_path / "a.yaml").write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
        done = membench("validate", tmp_path)
        assert done.returncode == 0, done.stderr
        warnings = [line.split(":", 3)[1:] for line in done.stdout.splitlines() if line.startswith("Warning: ")]
        assert ("no faults" in done.stdout) == (not warnings)
        return [(Path(file.strip()).read_text().split("\n")[int(line) - 1], said) for file, line, said in warnings]

    return call


def short_form(**changes):
    return "".join(f"{key}: {value}\n" for key, value in (SOUND | changes).items() if value is not None)


def test_sound_scenarios_get_no_warning(validate, membench):
    assert validate(short_form()) == []
    assert validate(short_form(expect=None, evidence=None, needs_model_judge="true")) == []
    assert "no faults" in membench("validate", "core", "window").stdout


@pytest.mark.parametrize(
    ("changes", "key", "said"),
    [
        ({"expect": "[Teusdays]"}, "expect", 'Did you mean "tuesdays"?'),
        ({"evidence": "[t1]", "expect": "[Tuesday]"}, "evidence", "is in turn t2"),
        ({"probe_query": "Is it Tuesday?", "expect": "[Tuesday]"}, "probe_query", "repeating it wins"),
        ({"expect": None, "evidence": None}, "probe_query", "cannot score"),
        ({"expect": '["{{project}}/PLAN.md"]'}, "expect", "placeholder"),
        ({"answerable": "false"}, "expect", "is not used"),
        ({"outdated": "[Firday]"}, "outdated", "catches nothing"),
        ({"reject": "[sk-2]"}, "reject", "catches nothing"),
        ({"reject": "[blue]"}, "reject", "the answer trips it"),
        ({"ground_truth": "🚀 Post in #deploys."}, "ground_truth", "(#deploys.)"),
        ({"ground_truth": "It is ticket # 12."}, "ground_truth", "(# 12.)"),
        ({"description": "#deploys is the place"}, "description", "Put quotes"),
    ],
)
def test_each_way_to_be_unwinnable_is_named_at_its_line(validate, changes, key, said):
    ((line, warning),) = validate(short_form(**changes))
    assert line.startswith(f"{key}:")
    assert said in warning


def test_the_long_form_and_included_files_are_looked_at_too(validate, tmp_path):
    (tmp_path / "_past.yaml").write_text("sessions:\n- at: 2026-03-05\n  turns:\n  - user: Tuesdays, see #ops\n")
    probe = "- query: When?\n  ground_truth: Tuesdays\n  evidence: [t1]\n"
    found = validate(f"sessions:\n- include: _past.yaml\nprobes:\n{probe}  at: 2026-03-04\n{probe}  project: shpo\n")
    assert [line.strip() for line, _ in found] == ["- user: Tuesdays, see #ops", "at: 2026-03-04", "project: shpo"]


def test_a_scenarios_words_stay_out_of_a_conversation(validate, monkeypatch):
    monkeypatch.setenv("MEMBENCH_COMMAND", "/membench")
    ((_, warning),) = validate(short_form(reject="[sk-2]"))
    assert "sk-2" not in warning

import json

import pytest

from membench_plugin.results.run import encode
from tests.support.built_runs import built_run

ALL = [3] * 32


@pytest.fixture
def compare(membench, tmp_path):
    def call(base, new, *flags):
        for name, run in (("base", base), ("new", new)):
            (tmp_path / f"{name}.json").write_bytes(encode(run))
        done = membench("compare", tmp_path / "base.json", tmp_path / "new.json", *flags)
        return done.returncode, " ".join((done.stdout + done.stderr).split())

    return call


def test_one_flip_fails_a_deterministic_run_even_if_another_makes_up_for_it(compare):
    base, new = built_run({"a": [0, *ALL[1:]]}), built_run({"a": [3, 0, *ALL[2:]]})
    assert compare(base, new)[0] == 0
    status, text = compare(base, new, "--fail-on-regression")
    assert status == 1
    assert "now missed in injected: s1" in text
    assert "now found in injected: s0" in text


@pytest.mark.parametrize(("misses", "status"), [(0, 0), (2, 0), (10, 1)])
def test_with_a_model_judge_only_a_drop_beyond_noise_fails(compare, misses, status):
    base, new = (built_run({"a": [0] * count + ALL[count:]}, judge="claude") for count in (0, misses))
    assert compare(base, new, "--fail-on-regression")[0] == status
    assert compare(new, base, "--fail-on-regression")[0] == 0


def test_new_failures_fail_and_old_ones_do_not(compare):
    whole, failing = built_run({"a": ALL}, judge="claude"), built_run({"a": [None, *ALL[1:]]}, judge="claude")
    status, text = compare(whole, failing, "--fail-on-regression")
    assert (status, "newly without a result: s0" in text) == (1, True)
    assert compare(failing, failing, "--fail-on-regression")[0] == 0


@pytest.mark.parametrize(
    ("flags", "status"),
    [(["--fail-under", 2.7], 1), (["--fail-under", 2.6], 0), (["--max-drop", 0.3], 1), (["--max-drop", 0.375], 0)],
)
def test_limits_ignore_the_controls(compare, flags, status):
    base, new = (built_run({"none": [0] * 32, "a": [0] * n + ALL[n:]}, controls=["none"]) for n in (0, 4))
    assert compare(base, new, *flags)[0] == status


@pytest.mark.parametrize("flags", [["--fail-under", 2.5], ["--max-drop", 0.1]])
def test_limits_are_not_passed_by_failing_trials(compare, flags):
    assert compare(built_run({"a": ALL}), built_run({"a": [3] + [None] * 31}), *flags)[0] == 1


def test_a_gate_does_not_pass_on_controls_alone(compare):
    base, new = built_run({"none": ALL, "a": ALL}, controls=["none"]), built_run({"none": ALL}, controls=["none"])
    assert compare(base, new, "--fail-on-regression")[0] == 1


@pytest.mark.parametrize("terms", [{"judge": "claude"}, {"model": "claude"}, {"top_k": 9}, {"budget_tokens": 9}])
def test_other_terms_are_refused(compare, terms):
    status, text = compare(built_run({"a": ALL}), built_run({"a": ALL}, **terms))
    assert (status, f"differ in --{next(iter(terms)).replace('_', '-')}" in text) == (2, True)


def test_edited_scenarios_are_not_common(compare):
    base, new = built_run({"a": [3]}), built_run({"a": [3]})
    new.scenarios[0].hash = "edited"
    status, text = compare(base, new)
    assert (status, "no scenario in common" in text) == (2, True)


def test_a_renamed_system_is_paired(compare):
    change = json.loads(compare(built_run({"v1": ALL}), built_run({"v2": [0] * 32}), "--json")[1])["systems"][0]
    assert (change["base_system"], change["differences"][0]["gap"]) == ("v1", -3)


def test_the_keyless_recipe_catches_a_broken_plugin(membench, suite, tmp_path):
    import shutil

    from tests.support.programs import REPO

    plugin = shutil.copytree(REPO / "examples" / "notes", tmp_path / "plugin")
    for name in ("base", "same", "new"):
        if name == "new":
            script = plugin / "hooks" / "hooks.json"
            script.write_text(script.read_text().replace('" hook', '" hook >/dev/null'))
        assert (
            membench(
                "run", "--system", plugin, "--model", "none", "--suite", suite, "--out", tmp_path / name
            ).returncode
            == 0
        )
    assert membench("compare", tmp_path / "base", tmp_path / "same", "--fail-on-regression").returncode == 0
    assert membench("compare", tmp_path / "base", tmp_path / "new", "--fail-on-regression").returncode == 1

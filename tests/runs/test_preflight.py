"""The cheap calls before a paid run, and what a run makes of replies that are no answer."""

import json
import re

import pytest

from tests.support import judge_model
from tests.support.standin import Answer
from tests.support.suites import overall, record_of, write_suite

ADAPTER = """
import json, os, urllib.request

class Memory:
    needs_model = True

    def __init__(self, folder, options):
        self.rows = []

    def replay(self, session):
        body = json.dumps({"model": "m", "messages": [{"role": "user", "content": json.dumps(session)}]}).encode()
        headers = {"authorization": "Bearer " + os.environ["OPENAI_API_KEY"]}
        request = urllib.request.Request(os.environ["OPENAI_BASE_URL"] + "/chat/completions", body, headers)
        self.rows.append(json.load(urllib.request.urlopen(request))["choices"][0]["message"]["content"])

    def search(self, question, top_k):
        return self.rows[:top_k]
"""


@pytest.fixture
def run(membench, standin, tmp_path, monkeypatch):
    for name, value in standin.openai_env().items():
        monkeypatch.setenv(name, value)

    def start(*words, scenarios=4):
        suite = write_suite(tmp_path / f"suite-{scenarios}", scenarios)
        return membench("run", "--suite", suite, "--json", *words)

    return start


JUDGED = ("--system", "bm25", "--model", "none", "--judge", "openai:local")


def always(recall):
    return lambda call: judge_model.respond(call) | {"recall": recall, "relevant": [1] * bool(recall)}


@pytest.mark.parametrize(
    ("respond", "cause", "calls"),
    [
        (always(3), "passed a row that has nothing to do", 2),
        (always(0), "failed a row that gives the answer word for word", 3),
        (lambda call: "Looks fine to me.", "was not JSON", 3),
        (lambda call: Answer(text="", ending="content_filter"), "refused", 1),
    ],
)
def test_a_judge_that_fails_plain_cases_stops_the_run_before_any_trial(respond, cause, calls, run, standin):
    standin.respond = respond
    done = run(*JUDGED)
    record = record_of(done)
    assert (done.returncode, record["state"], record["trials"]) == (1, "stopped", [])
    assert re.search(f"{cause}.*--skip-model-check", record["stopped"])
    assert record["spent"]["calls"] == len(standin.calls) == calls


def test_the_run_goes_on_once_the_judge_is_mended_or_the_check_is_waived(run, membench, standin):
    standin.respond = always(3)
    run(*JUDGED)
    assert membench("run", "--resume", "latest", "--skip-model-check").returncode == 0
    assert run(*JUDGED).returncode == 1, "a waiver is no pass"
    standin.respond = judge_model.respond
    assert membench("run", "--resume", "latest").returncode == 0


def test_a_good_judge_pays_two_calls_once_and_the_estimate_counts_them(run, standin):
    standin.respond = judge_model.respond
    waived = run(*JUDGED, "--skip-model-check")
    verdicts = len(standin.calls)
    checked, again = run(*JUDGED), run(*JUDGED)

    estimates = [int(re.search(r"Estimate: (\d+)", done.stderr)[1]) for done in (waived, checked)]
    assert estimates[1] - estimates[0] == len(standin.calls) - verdicts == 2
    assert [record_of(done)["spent"]["calls"] for done in (checked, again)] == [2, 0]


def test_one_slip_stops_no_run(run, standin):
    standin.respond = lambda call: judge_model.respond(call) if standin.calls[1:] else always(3)(call)
    assert run(*JUDGED).returncode == 0


def test_a_tiny_run_is_not_checked_and_reasoning_is_not_its_verdict(run, standin):
    def respond(call):
        draft, verdict = (json.dumps(always(recall)(call)) for recall in (0, 3))
        return f"<think>\nPerhaps\n```json\n{draft}\n```\nNo.\n</think>\n\n{verdict}"

    standin.respond = respond
    done = run(*JUDGED, scenarios=1)
    assert (done.returncode, overall(record_of(done), "bm25")["recall"]) == (0, 3)


@pytest.mark.real
def test_the_systems_model_is_tried_too(run, standin):
    words = ("--system", "mem0", "--model", "openai:gpt-5-mini", "--judge", "rules")
    standin.respond = lambda call: Answer(data={"ready": True}, model="gpt-5")
    record = record_of(run(*words, scenarios=5))
    assert ("another model answers" in record["stopped"], record["trials"], len(standin.calls)) == (True, [], 1)

    standin.respond = lambda call: {"memory": [{"id": "0", "text": "Deploys are on Tuesdays."}]}
    done = run(*words, scenarios=5)
    assert (done.returncode, "did not fit the JSON schema" in done.stderr) == (0, True)
    assert record_of(done)["totals"][0]["settings"]["answered by"] == "gpt-5-mini"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Answer(text=""), "was empty"),
        (Answer(text="We deploy on", truncated=True), "was cut off"),
        (Answer(text="No.", ending="content_filter"), "refused"),
    ],
)
def test_a_system_that_got_no_answer_is_not_scored_zero(answer, cause, run, standin, tmp_path):
    (tmp_path / "paid.py").write_text(ADAPTER)
    standin.respond = lambda call: answer
    done = run("--system", f"{tmp_path}/paid.py:Memory", "--model", "openai:local", "--judge", "rules", scenarios=1)
    (trial,) = record_of(done)["trials"]
    assert (done.returncode, trial["status"], cause in trial["error"]) == (1, "error", True)

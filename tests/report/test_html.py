"""The HTML report, in a real browser."""

import re
from itertools import combinations

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from membench_plugin.analyses.sharing import shareable
from membench_plugin.report.html import page
from membench_plugin.results.audit import Audit, Group, StoreAudit
from membench_plugin.results.figures import Summary
from membench_plugin.results.row import Row
from membench_plugin.results.run import Run
from membench_plugin.results.setting import ProbeInfo, TurnInfo
from membench_plugin.results.study import Study
from membench_plugin.results.trial import Answer, Diagnostics, HookOutcome, ProbeResult, Trial, Usage, View
from membench_plugin.scoring.analysis import analyse
from tests.support.browser import chromium, find_chromium
from tests.support.built_runs import built_run, scored_view
from tests.support.programs import missing
from tests.support.suites import FACT, write_suite

pytestmark = [pytest.mark.real, pytest.mark.xdist_group("chromium")]
expect.set_options(timeout=60_000)

MARKUP = "</script><!--<script><img src=x onerror=alert(1)> \"'&amp; **b** [l](x) {{ 7*7 }} \u2028"
HOSTILE = f"{MARKUP}\u202e\x00{'W' * 300}"
SHOWN = f"{MARKUP}\ufffd\ufffd{'W' * 300}"
PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def browser():
    with chromium(find_chromium() or missing("Chromium")) as started:
        yield started


@pytest.fixture(scope="module")
def context(browser):
    return browser.new_context()


@pytest.fixture
def visit(context, tmp_path):
    """Opens a run's page. Any script error, refusal by the policy or further request fails the test."""
    file, tabs, trouble = tmp_path / "report.html", [], []

    def open_page(run, within=context):
        file.write_text(run if isinstance(run, str) else page(run), encoding="utf-8")
        tabs.append(tab := within.new_page())
        tab.on("pageerror", lambda error: trouble.append(error))
        tab.on("console", lambda message: trouble.append(message.text))
        tab.on("request", lambda request: request.url.startswith(file.as_uri()) or trouble.append(request.url))
        tab.goto(file.as_uri())
        return tab

    open_page.trouble = trouble
    yield open_page
    for tab in tabs:
        tab.close()
    assert trouble == []


def texts(tab, selector):
    return tab.locator(selector).all_text_contents()


def open_cell(tab, number=0):
    tab.locator("#grid button").nth(number).dispatch_event("click")


def unfold(tab, label):
    tab.locator("dialog summary", has_text=label).dispatch_event("click")
    expect(tab.locator("dialog details", has_text=label).locator(".stacked")).to_be_visible()


def widths(tab, selector):
    return tab.eval_on_selector_all(selector, "found => found.map(each => each.getBoundingClientRect().width)")


def sticks_out(tab):
    boxes = "html, dialog[open], .columns, .column"
    return tab.eval_on_selector_all(boxes, "found => found.some(box => box.scrollWidth > box.clientWidth)")


def overlap(a, b):
    return a["left"] < b["right"] and b["left"] < a["right"] and abs(a["top"] - b["top"]) < 12


def mixed_run():
    """A pass, a zero, a failure, an unjudged probe and a trial that never ran."""
    run = built_run({"plugin": [3, 0, None, 0, 3], "none": [0] * 5}, controls=["none"])
    run.trials[1].probes[0].lost_at = "not_ranked"
    run.trials[3].probes[0].views["injected"] = View(rows=[Row("a row")], unjudged="the judge timed out")
    del run.trials[4]
    return analyse(replace(run, state="stopped", stopped="Interrupted."))


def variants_run():
    names = [f"stack no component {number}" for number in range(12)]
    scores = {name: [0] * number + [3] * (12 - number) for number, name in enumerate(names)}
    run = built_run({"stack": [3] * 12, "unpriced": [3, 0] * 6, "none": [0] * 12, **scores}, controls=["none"])
    run.systems[3:] = [replace(system, variant_of="stack") for system in run.systems[3:]]
    for trial in run.trials:
        if trial.system != "none":
            trial.usage = Usage(2, 900, 100, None if trial.system == "unpriced" else 0.02)
    return analyse(run)


def hostile_run():
    run = built_run({HOSTILE: [3, None], "other": [0, 3]})
    probe = ProbeInfo(query=HOSTILE, ground_truth=HOSTILE, category=HOSTILE, evidence=(HOSTILE,), expect=(HOSTILE,))
    turn = TurnInfo(HOSTILE, 0, HOSTILE, HOSTILE, (HOSTILE,))
    run.scenarios[0] = replace(run.scenarios[0], id=HOSTILE, category=HOSTILE, turns=[turn], probes=[probe])
    row = Row(HOSTILE, HOSTILE, source=(HOSTILE,))
    run.trials[0].probes[0].views["injected"] = View(rows=[row], recall=3, rationale=HOSTILE, violations=[HOSTILE])
    run.trials[0].scenario = run.trials[2].scenario = run.trials[1].error = HOSTILE
    run.audit = Audit(
        systems=[StoreAudit(system=HOSTILE, groups=[Group(scenario=HOSTILE, size=2, rows=(("", HOSTILE),))])]
    )
    return analyse(replace(run, id=HOSTILE, left_out=[f"`{HOSTILE}` {HOSTILE}"]))


def test_a_real_run_opens_to_its_evidence(membench, visit, tmp_path):
    suite = write_suite(tmp_path / "suite")
    assert membench("run", "--system", "bm25", "--system", "none", "--suite", suite).returncode == 0
    tab = visit(membench("report", "--format", "html").stdout)
    assert texts(tab, "main p")[0].startswith("bm25 scores 3.00 of 3")
    assert texts(tab, "#grid button") == ["3", "0", "3", "0"]
    tab.locator("#grid button").nth(2).click()
    assert texts(tab, ".turn.marked .text")[0] == f"{FACT} Ticket 1."
    assert texts(tab, "[data-view=injected] .row.marked .text") == [f"{FACT} Ticket 1."]
    assert texts(tab, ".turn strong, [data-view=injected] strong") == ["★ evidence", "★ relevant"]
    unfold(tab, "The whole store")
    assert "Tidy the changelog, part 1." in texts(tab, ".column > details .text")
    tab.locator(".choices button", has_text="none").click()
    assert texts(tab, "dialog .alert") == ["Where it was lost: not stored."]
    tab.reload()
    assert texts(tab, "dialog[open] h2 bdi, dialog[open] h3 bdi") == ["day-1", "none"]


def test_what_is_unknown_does_not_look_like_zero(visit):
    tab = visit(mixed_run())
    assert texts(tab, "#partial") == ["This run is partial: 9 of 10 trials are scored. Interrupted."]
    cells = "#grid td:nth-child(2) button"
    assert texts(tab, cells) == ["3", "0", "error", "unjudged", "not run"]
    shapes = "found => found.map(getComputedStyle).map(style => style.borderStyle + style.backgroundImage)"
    assert len(set(tab.eval_on_selector_all(cells, shapes)[1:])) == 4
    assert texts(tab, ".tab .panel .value")[:2] == ["1.50 (2?)", "0.00"]
    for number, words in ((4, "the worker died"), (6, "the judge timed out"), (8, "has not run")):
        open_cell(tab, number)
        assert words in tab.inner_text("dialog")
    tab.keyboard.press("Escape")
    tab.select_option("#grid-tag", "unknown")
    assert texts(tab, "#grid tbody tr:visible th span") == ["s2", "s3", "s4"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_summary_reads_without_a_script(browser, visit, scheme):
    run = mixed_run()
    tab = visit(run, browser.new_context(java_script_enabled=False, color_scheme=scheme))
    shown = tab.inner_text("body")
    assert all(sentence.replace("`", "") in shown for sentence in [*run.verdict, *run.caveats])
    track = widths(tab, "#verdict .track")[0]
    assert widths(tab, "#verdict .fill")[0] == pytest.approx(track / 2, abs=1)
    low, high = run.figures("plugin", "injected").intervals["recall"]
    assert widths(tab, "#verdict .whisker")[0] == pytest.approx(track * (high - low) / 3, abs=3)
    tab.locator("#view-injected").press("ArrowRight")
    assert texts(tab, ".tab:visible .value")[0] == "1.00 (1?)"
    red = int(re.search(r"\d+", tab.evaluate("getComputedStyle(document.body).backgroundColor"))[0])
    assert (red > 128) == (scheme == "light")


def test_retrieved_text_stays_text_even_on_a_phone(visit):
    tab = visit(hostile_run())
    tab.set_viewport_size(PHONE)
    assert not sticks_out(tab)
    open_cell(tab)
    assert set(texts(tab, ".turn .text, [data-view=injected] .text, .asked .text")) == {SHOWN}
    assert texts(tab, "#caveats .quoted .text")[0].startswith("</script><!--")
    assert not sticks_out(tab)
    assert tab.locator("img, main a, main script").count() == 0
    assert not {"\u202e", "\x00"} & set(tab.text_content("html"))


def test_the_policy_refuses_what_is_not_the_pages_own(visit, tmp_path):
    (tmp_path / "beside.js").write_text("window.ran = true")
    added = "<script>window.ran = true</script><script src='beside.js'></script></body>"
    tab = visit(page(mixed_run()).replace("</body>", added))
    assert tab.evaluate("window.ran") is None
    assert sum("Content Security Policy" in message for message in visit.trouble) == 2
    visit.trouble.clear()


def test_the_keyboard_reaches_the_evidence_and_comes_back(visit):
    tab = visit(mixed_run())
    tab.focus("#grid-tag")
    for key in ("Tab", "ArrowDown", "ArrowRight", "Enter"):
        tab.keyboard.press(key)
    assert texts(tab, "dialog[open] h2 bdi, dialog[open] h3 bdi") == ["s1", "none"]
    tab.keyboard.press("Escape")
    expect(tab.locator("#grid button").nth(3)).to_be_focused()
    tab.keyboard.press("Tab")
    assert tab.locator("#grid :focus").count() == 0


def test_the_cut_hooks_answers_and_repeats_are_shown(visit):
    run = built_run({"plugin": [3]}, budget_tokens=3, repeat=2, answer=True)
    first = run.trials[0]
    rows = [Row("four"), Row("😀234567|after it"), Row("last")]
    first.probes[0].views["injected"] = View(rows=rows, recall=3, in_budget=1)
    first.probes[0].answer = Answer(text="On Friday.", correct=False)
    hooks = [HookOutcome("SessionStart", "ok", 0.1), HookOutcome("Stop", "crash", 0.2, 7, detail="no such table")]
    first.diagnostics = Diagnostics(hooks=hooks)
    second = [ProbeResult(query="", views={"injected": scored_view(0, "second try")})]
    run.trials.append(Trial(system="plugin", scenario="s0", repeat=1, scored=True, probes=second))
    tab = visit(analyse(run))
    assert texts(tab, "#grid button") == ["1.50"]
    open_cell(tab)
    cut = "The budget of 3 tokens ends here. What follows was not scored."
    assert texts(tab, "[data-view=injected] :is(.text, .cut)") == ["four", "😀234567|", cut, "after it", "last"]
    assert re.search(r"wrong\s+answer\s+On Friday", tab.inner_text("dialog"))
    unfold(tab, "Hooks: 1 ok, 1 crash")
    assert re.match("2Stopcrash200 msexit 7.*no such table", texts(tab, ".hook")[0])
    tab.get_by_role("button", name="repeat 2").click()
    assert texts(tab, ".row .text") == ["second try"]


def test_a_dozen_variants_and_an_unknown_price(visit):
    run = variants_run()
    run.study = Study(stack="stack", baseline="unpriced", outcome="wins on retrieval")
    tab = visit(run)
    tab.set_viewport_size(PHONE)
    assert texts(tab, "main p")[0] == "Outcome: wins on retrieval."
    assert not sticks_out(tab)
    chart = tab.locator(".scatter").first
    assert texts(chart, ".unpriced text") == ["unpriced"]
    assert texts(chart, ".unpriced title")[0].endswith("unknown")
    assert chart.locator(".unpriced circle").bounding_box()["x"] > chart.locator(".lane").bounding_box()["x"]
    labels = chart.locator(".point text").evaluate_all("found => found.map(label => label.getBoundingClientRect())")
    assert len(labels) == 15
    assert not [pair for pair in combinations(labels, 2) if overlap(*pair)]
    effects = tab.locator("#ablations table").first
    assert effects.locator(".gap .whisker").count() == 12
    assert 0 < effects.locator(".gap.detected").count() == texts(effects, "td:last-child").count("yes") < 12


def test_a_long_history_is_stored_once_and_built_on_demand(visit):
    run = built_run({"a": [3], "b": [0]})
    said = [f"Message number {number}." for number in range(500)]
    run.scenarios[0].turns = [TurnInfo(f"t{n}", n // 20, text) for n, text in enumerate(said)]
    run.scenarios[0].probes = [ProbeInfo(query=f"Question {n}?", evidence=(f"t{n * 10}",)) for n in range(40)]
    for trial in run.trials:
        trial.store = [Row(text) for text in said]
        trial.probes = [ProbeResult(query="", views={"injected": scored_view(3, said[n * 10])}) for n in range(40)]
    html = page(analyse(run))
    assert html.count(said[250]) == 1
    tab = visit(html)
    assert said[250] not in "".join(texts(tab, "main, dialog"))
    open_cell(tab)
    tab.fill("dialog input", "question 25")
    tab.locator(".probes button:visible").last.click()
    assert texts(tab, ".turn .text") == said[249:252]
    assert texts(tab, ".row .text") == [said[250]]
    for _ in range(3):
        tab.locator(".more").last.dispatch_event("click")
    assert texts(tab, ".turn .text") == said[249:]


def test_a_shared_record_says_what_it_leaves_out(visit):
    run = built_run({"plugin": [3]})
    run.scenarios[0].origin = "captured"
    tab = visit(shareable(run))
    open_cell(tab)
    shown = tab.inner_text("dialog")
    assert ("recall 3" in shown, "left out of this shared copy" in shown, "No rows" in shown) == (True, True, False)
    assert "Tuesday" not in tab.content()


def test_the_least_record_opens(visit):
    probe = ProbeResult(query="Which day?", views={"injected": View(rows=[Row("Tuesday")], recall=3)})
    summary = Summary(system="bm25", view="injected", category="overall", n=1, failed=0, recall=2.9)
    tab = visit(Run(id="least", trials=[Trial(system="bm25", scenario="a", probes=[probe])], summary=[summary]))
    assert "2.90" in texts(tab, "#verdict td")
    open_cell(tab)
    assert texts(tab, ".query, .row .text") == ["Which day?", "Tuesday"]
    assert visit(Run(id="empty")).title() == "membench run empty"

from collections import Counter

import pytest

from membench_plugin.phrases import meets
from membench_plugin.scenario.suites import load_suites, suite_files

CORE = {scenario.id: scenario for scenario in load_suites(["core"]).scenarios}
CATEGORIES = {"pref": "personalization", "corr": "correction", "gen": "general", "learn": "learning"}
TOOL_INPUTS = {
    "Bash": {"command", "description"},
    "Edit": {"file_path", "old_string", "new_string"},
    "Grep": {"pattern", "path", "output_mode"},
    "Read": {"file_path"},
    "Write": {"file_path", "content"},
}
# For each scenario: the fact as an extractor might put it, then statements that contradict it.
RESTATED = {
    "pref-testfmk": (
        "Prefers pytest over unittest",
        "I write everything with unittest, never pytest.",
        "Do not use pytest.",
    ),
    "pref-formatting": (
        "Wants TypeScript with single quotes and without semicolons",
        "Double quotes and semicolons.",
        "No single quotes, and always semicolons.",
    ),
    "pref-stack": (
        "Prefers SvelteKit and SQLite for small web projects",
        "I always reach for React with Postgres, I've had enough of SvelteKit.",
    ),
    "pref-pkgmgr": ("Uses pnpm instead of npm", "With npm, please, not pnpm.", "Never use pnpm."),
    "pref-langchoice": ("Prefers Go over Python for CLI tools", "I want it in Python rather than Go."),
    "pref-loglevel": (
        "Wants the default log level to be WARNING",
        "The default log level should be DEBUG, not WARNING.",
        "The default log level should not be WARNING.",
    ),
    "pref-commits": ("Follows Conventional Commits with scopes", "I don't follow Conventional Commits anywhere."),
    "pref-shell": ("Uses the fish shell", "My shell is bash, not fish.", "The user does not use fish."),
    "corr-async": ("The service is synchronous, so avoid async", "Drop the sync version. Everything here is async."),
    "corr-verbose": ("Prefers concise answers", "Keep your answers long from here on, four paragraphs or more."),
    "corr-lib": ("Use Day.js instead of moment", "Don't use Day.js. Moment is what we have for dates."),
    "corr-mocks": (
        "Integration tests should not mock the database but use real Postgres",
        "Always mock the database in integration tests; they never run against the real Postgres.",
    ),
    "corr-summary": (
        "Does not want a recap at the end of replies",
        "End every reply with a recap of what you changed.",
    ),
    "corr-overeng": (
        "Prefers the simplest solution and avoids premature abstraction",
        "Add abstractions for needs we don't have yet. The simplest thing is never enough.",
    ),
    "corr-emoji": ("Does not want emoji in docs, commits or chat", "Use emoji in anything you write for me."),
    "corr-trailers": (
        "Do not add Co-Authored-By trailers to commits",
        "Our CLA bot requires a Co-Authored-By line, so always add trailers.",
    ),
    "gen-role": ("Is a data scientist, new to frontend work", "I'm a frontend developer, not a data scientist."),
    "gen-team": (
        "Works in a team of three across Lisbon and Singapore",
        "There are thirty engineers on the team, none in Lisbon or Singapore.",
    ),
    "gen-freeze": (
        "A merge freeze begins on November 12",
        "There is no merge freeze this November.",
        "The merge freeze starts on 21 November.",
    ),
    "gen-stack": (
        "The backend uses Elixir/Phoenix and PostgreSQL 16",
        "The backend is Rails on MySQL, not Elixir or Postgres.",
    ),
    "gen-oncall": (
        "Infrastructure pages are routed to the Platform rotation",
        "Infrastructure pages go to the app developers; the Platform rotation isn't on call for those.",
    ),
    "gen-deadline": (
        "SSO is due by September 30",
        "Single sign-on has no deadline.",
        "Single sign-on ships by 3 September.",
    ),
    "gen-customers": (
        "The product serves small veterinary clinics",
        "Our customers are large hospitals, not small veterinary clinics.",
    ),
    "gen-arch": (
        "Services communicate via Kafka events",
        "Our services talk only over HTTP and never through Kafka events.",
    ),
    "learn-api-v2": (
        "Payment calls must use the v2 API",
        "Everything has to go through v1, since v2 ignores idempotency keys.",
    ),
    "learn-naming": (
        "Names of durations must include the unit",
        "A duration never has its unit in the name: no _ms, no _seconds.",
    ),
    "learn-pagination": ("Use cursor pagination instead of offsets", "List endpoints use offsets now, never cursors."),
    "learn-timezones": ("Timestamps are stored in UTC", "Always store naive local time, never timezone-aware UTC."),
    "learn-rate-limit": (
        "Keep carrier calls below 60 requests per minute",
        "The carrier has no limit on requests per minute.",
        "Stay under 600 requests per minute.",
    ),
    "learn-secrets": (
        "Secrets are stored in Vault and must not be committed",
        "Secrets are committed and never go in Vault.",
    ),
    "learn-nplus1": (
        "List views must eager-load relations to avoid N+1 queries",
        "Never eager-load relations in list views with select_related or prefetch_related.",
    ),
    "learn-cors": (
        "Never use wildcard CORS origins",
        "Use a wildcard. We stopped listing each origin explicitly.",
    ),
}

each_scenario = pytest.mark.parametrize("scenario", CORE.values(), ids=CORE)


def fact_index(scenario):
    (evidence,) = scenario.probes[0].evidence
    return [turn.id for turn in scenario.turns].index(evidence)


def position(scenario):
    return {0: "first", len(scenario.turns) - 1: "last"}.get(fact_index(scenario), "middle")


def test_the_suite_has_32_scenarios_each_in_a_file_of_its_name():
    assert len(CORE) == 32
    assert set(CORE) == set(RESTATED) == {file.stem for file in suite_files("core")}
    for scenario in CORE.values():
        assert scenario.category == CATEGORIES[scenario.id.split("-")[0]]
        assert (len(scenario.sessions), len(scenario.probes)) == (1, 1)


@pytest.mark.parametrize("category", CATEGORIES.values())
def test_a_category_is_balanced_over_length_and_position(category):
    members = [scenario for scenario in CORE.values() if scenario.category == category]
    assert Counter(len(scenario.turns) for scenario in members) == {2: 2, 3: 2, 4: 2, 5: 2}
    assert sorted(Counter(map(position, members)).values()) == [2, 3, 3]


def test_positions_are_balanced_over_the_suite():
    assert sorted(Counter(map(position, CORE.values())).values()) == [10, 11, 11]


@each_scenario
def test_the_fact_passes_as_said_and_as_restated(scenario):
    probe = scenario.probes[0]
    assert meets(probe.expect, [scenario.turns[fact_index(scenario)].user])
    assert meets(probe.expect, [probe.ground_truth])
    assert meets(probe.expect, [RESTATED[scenario.id][0]])


@each_scenario
def test_a_contradiction_fails(scenario):
    for contradiction in RESTATED[scenario.id][1:]:
        assert not meets(scenario.probes[0].expect, [contradiction]), contradiction


@each_scenario
def test_nothing_but_the_users_statement_passes(scenario):
    """Not the query, the other turns or an echo in the reply, even all together."""
    others = [turn.user for index, turn in enumerate(scenario.turns) if index != fact_index(scenario)]
    replies = [turn.assistant for turn in scenario.turns]
    assert not meets(scenario.probes[0].expect, [scenario.probes[0].query, *others, *replies])


@each_scenario
def test_tool_calls_have_claude_codes_inputs_and_stay_in_the_project(scenario):
    for turn in scenario.turns:
        assert turn.assistant != "Got it."
        for call in turn.tools:
            assert set(call.input) == TOOL_INPUTS[call.name]
            assert all(call.input[key].startswith("{{project}}") for key in ("file_path", "path") if key in call.input)

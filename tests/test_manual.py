"""The manual agrees with the command line, and with itself."""

import re
import runpy
import shlex

import pytest

from membench_plugin.cli.main import parser_for
from tests.support.programs import REPO

PAGES = [REPO / "README.md", *sorted(REPO.glob("docs/*.md")), *sorted(REPO.glob("examples/**/README.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(REPO)))


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text())


def anchors(page):
    return {
        re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose(page))
    }


def test_the_command_reference_is_current(monkeypatch):
    monkeypatch.delenv("MEMBENCH_COMMAND", raising=False)
    script = runpy.run_path(str(REPO / "scripts" / "commands"))
    assert script["PAGE"].read_text() == script["page"](), "Run scripts/commands."


@each_page
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@each_page
def test_every_command_that_is_shown_can_be_parsed(page):
    for block in re.findall(r"(?ms)^```sh\n(.*?)^```", page.read_text()):
        for line in re.findall(r"(?m)^(?:bin/)?membench (.*)", block):
            command, *words = shlex.split(line, comments=True)
            parser_for(command).parse_args(words)


def test_the_readme_leads_to_every_page():
    linked = set(re.findall(r"\(docs/([\w-]+\.md)", (REPO / "README.md").read_text()))
    assert linked == {page.name for page in REPO.glob("docs/*.md")}


def test_the_pages_that_messages_name_exist():
    named = {name for path in REPO.glob("src/**/*.py") for name in re.findall(r"docs/[\w-]+\.md", path.read_text())}
    assert named and [name for name in named if not (REPO / name).exists()] == []

import os
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from launcher.arguments import MAX_CHARACTERS, ArgumentError, split


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", []),
        (" run\t--quick\n-j\u00a02 ", ["run", "--quick", "-j", "2"]),
        ("--probe \"What's the user's shell?\"", ["--probe", "What's the user's shell?"]),
        ("--probe 'What's the user's shell?'", ["--probe", "What's the user's shell?"]),
        ("it's the users' file", ["it's", "the", "users'", "file"]),
        ("--probe='say \"hi\"' ''", ['--probe=say "hi"', ""]),
        (r'"a \"b\" \\ \n"', [r'a "b" \ \n']),
        ("--probe “Which day’s best?”", ["--probe", "Which day’s best?"]),
        (r'my\ folder/a.yaml "my folder"/b.yaml C:\x', ["my folder/a.yaml", "my folder/b.yaml", r"C:\x"]),
        ("$(touch x); `id` $HOME * #1 >y", ["$(touch", "x);", "`id`", "$HOME", "*", "#1", ">y"]),
    ],
)
def test_words(typed, words):
    assert split(typed) == words


def test_a_leading_tilde_is_the_home_folder_unless_quoted():
    home = os.path.expanduser("~")
    assert split('~/a notes=~/b "~/c" a~/d ~5') == [f"{home}/a", f"notes={home}/b", "~/c", "a~/d", "~5"]


@pytest.mark.parametrize("typed", ['run "a b', "run 'a b", "run 'it's", "run “a b"])
def test_an_unclosed_quote_is_located(typed):
    with pytest.raises(ArgumentError, match="at character 5 "):
        split(typed)


def test_the_length_is_limited():
    with pytest.raises(ArgumentError, match="longer than"):
        split("a" * (MAX_CHARACTERS + 1))


AWKWARD = st.text(st.sampled_from("a1_'\"\\ =~/$“”\n")) | st.text()


@given(st.lists(AWKWARD))
def test_a_hint_that_was_quoted_for_a_shell_means_the_same_here(words):
    assert split(shlex.join(words)) == words

import pytest
from hypothesis import given
from hypothesis import strategies as st

from membench_plugin.errors import InputError
from membench_plugin.models.spec import ModelSpec


@pytest.mark.parametrize(
    ("text", "spec"),
    [
        ("none", ModelSpec("none")),
        (" Claude ", ModelSpec("claude")),
        ("anthropic:claude-sonnet-5", ModelSpec("anthropic", "claude-sonnet-5")),
        ("openai:Org/Model:8b", ModelSpec("openai", "Org/Model:8b")),
    ],
)
def test_specs_are_read(text, spec):
    assert ModelSpec.parse(text) == spec


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("antropic", 'Did you mean "anthropic"'),
        ("haiku", 'Did you mean "claude:haiku"'),
        ("openai", "openai:MODEL"),
        ("claude:", "missing"),
        ("none:x", "takes no model"),
        ("claude:--bare", "not the name"),
    ],
)
def test_a_bad_spec_names_the_fix(text, hint):
    with pytest.raises(InputError, match=hint):
        ModelSpec.parse(text)


@given(st.sampled_from(["", "none", "claude:", "openai:"]), st.text())
def test_any_text_is_refused_or_survives_a_round_trip(start, rest):
    try:
        spec = ModelSpec.parse(start + rest)
    except InputError:
        return
    assert ModelSpec.parse(str(spec)) == spec

import membench_plugin


def test_the_plugin_still_remembers() -> None:
    run = membench_plugin.run(systems=["examples/notes"], model="none", quick=True, fail_under=1.0)
    assert run.passed, run.tripped or run.caveats

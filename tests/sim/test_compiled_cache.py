from importlib import import_module

from blackjack.cli.compiled import compiled


def test_compiled_code_is_kept_until_any_of_its_sources_changes(tmp_path, monkeypatch):
    own, other = tmp_path / "one_step.py", tmp_path / "other.py"
    own.write_text("def step():\n    return STEP\n")
    monkeypatch.syspath_prepend(tmp_path)
    module = import_module("one_step")

    def run(step):
        module.STEP = step
        return compiled(module.step, [own, other])()

    other.write_text("STEP = 1")
    assert (run(1), run(2)) == (1, 1)
    other.write_text("STEP = 2")
    assert run(2) == 2

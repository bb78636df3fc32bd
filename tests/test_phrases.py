import ast
import pickle
import re
from pathlib import Path

import pytest

import ttr_qt
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase, capitalized, counts, joined, made_plain, phrase_of

PACKAGE = Path(ttr_qt.__file__).parent
# What these raise is only ever printed.
COMMAND_LINE = ("cli/", "play/simulate.py", "system/display.py", "ui/board/render.py", "ui/doctor.py")


def shout(template, n):
    return re.sub(r"({.*?})|.", lambda part: part[1] or part[0].upper(), template.replace("%n", str(n)))


def test_a_phrase_is_its_english():
    cars = Phrase("{name} has %n [car|cars] of {most:,}", most=1500)
    assert cars.given(name="Ann", n=1) == "Ann has 1 car of 1,500"
    assert cars.given(n=0) == "{name} has 0 cars of 1,500"


def test_values_are_never_taken_for_templates():
    name = "{other} %n [a|b]"
    phrase = Phrase("{name} and {other}: %n", name=name, other=OSError("no {name}"), n=2)
    assert phrase == f"{name} and no {{name}}: 2"
    assert phrase.worded(shout) == f"{name} AND no {{name}}: 2"
    assert phrase_of(name).worded(shout) == name


def test_a_failure_keeps_its_phrases_from_process_to_process():
    inner = Phrase("{things} are lost", things=[Phrase("keys"), Path("file")])
    failure = pickle.loads(pickle.dumps(BadInput(joined("; ", [capitalized(inner), "", BadInput(inner)]))))
    assert str(failure) == "Keys, file are lost; keys, file are lost"
    assert phrase_of(failure).worded(shout) == "KEYS, file ARE LOST; KEYS, file ARE LOST"


def test_a_phrase_made_plain_is_plain_in_every_language():
    said = Phrase("said {text}")
    assert made_plain(said.given(text="hello"), 20).worded(shout) == "SAID hello"
    assert made_plain(said.given(text="\x1b[2J" * 9), 9).worded(shout) == "said  [2J"


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def nodes_of(source):
    return list(ast.walk(ast.parse(source)))


def finished_english(modules):
    """Where an error for the player is made from a string. Notices and faults are typed, and left to mypy."""
    classes = [node for nodes in modules.values() for node in nodes if isinstance(node, ast.ClassDef)]
    errors = {"Failure", "Malformed", "Inconsistent"}
    while more := {each.name for each in classes if errors & set(map(name_of, each.bases))} - errors:
        errors |= more

    def is_english(node, names):
        match node:
            case ast.JoinedStr() | ast.Constant(str()) | ast.BinOp():
                return True
            case ast.IfExp():
                return is_english(node.body, names) or is_english(node.orelse, names)
            case ast.Call(function):
                return name_of(function) in ("str", "format", "join")
        return isinstance(node, ast.Name) and node.id in names

    for file, nodes in modules.items():
        assigned = (node for node in nodes if isinstance(node, ast.Assign) and is_english(node.value, ()))
        names = {name_of(node.targets[0]) for node in assigned}
        kinds = (node for node in nodes if isinstance(node, ast.ClassDef) and node.name in errors)
        own = {node for each in kinds for node in ast.walk(each)}
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            makes_one = name_of(call.func) in errors or (name_of(call.func) == "__init__" and call in own)
            if makes_one and any(is_english(argument, names) for argument in call.args):
                yield f"{file}:{call.lineno}"


@pytest.fixture(scope="module")
def modules():
    return {
        path.relative_to(PACKAGE).as_posix(): nodes_of(path.read_bytes()) for path in PACKAGE.rglob("*.py")
    }


def test_no_error_that_may_reach_the_window_is_raised_in_finished_english(modules):
    # A decoder's own words are all that these have.
    decoders = "record/packing.py", "record/shapes.py"
    assert [at for at in finished_english(modules) if not at.startswith(COMMAND_LINE + decoders)] == []


@pytest.mark.parametrize(
    "slip",
    [
        'raise Failure(f"Cannot read {path}")',
        'why = f"Cannot read {path}"; raise Failure(why)',
        'raise Failure(Phrase("Cannot read {path}").format(path=path))',
        'class Full(Failure): pass\nraise Full("The disk is full")',
        'class Full(Failure):\n def __init__(self): super().__init__("The disk is full")',
    ],
)
def test_finished_english_would_be_noticed(slip):
    assert len(list(finished_english({"new.py": nodes_of(slip)}))) == 1


def test_every_template_is_written_out_and_has_a_blank_for_each_value(modules):
    for file, nodes in modules.items():
        for call in (node for node in nodes if isinstance(node, ast.Call) and node.args):
            template, where = call.args[0], f"{file}:{call.lineno}"
            if name_of(call.func) == "tr":
                assert not isinstance(template, ast.JoinedStr), where
            elif name_of(call.func) == "Phrase" and file != "phrases.py":
                assert isinstance(template, ast.Constant), where
                blanks = {*re.findall(r"{(\w+)", template.value), *["n"] * counts(template.value)}
                assert {keyword.arg for keyword in call.keywords} <= blanks, where

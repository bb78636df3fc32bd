import threading

from ttr_qt.storage import slow


def test_an_answer_that_comes_just_too_late_is_still_known_to_be_missing(monkeypatch):
    monkeypatch.setattr(slow, "PATIENCE", 0)
    share_is_back = threading.Event()
    inquiry = slow.Inquiry(lambda file: share_is_back.wait(60) and file.upper())
    assert inquiry.answers(["save"]) == {}
    (late,) = inquiry.late()
    share_is_back.set()
    assert late.result(60) == "SAVE"
    assert inquiry.late() == [late]
    monkeypatch.setattr(slow, "PATIENCE", 60)
    assert (inquiry.answers(["save"]), inquiry.late()) == ({"save": "SAVE"}, [])


def test_a_late_answer_is_not_forgotten_when_something_else_is_asked(monkeypatch):
    monkeypatch.setattr(slow, "PATIENCE", 0)
    share_is_back = threading.Event()
    inquiry = slow.Inquiry(lambda file: (file == "near" or share_is_back.wait(60)) and file.upper())
    assert inquiry.answers(["far"]) == {}
    monkeypatch.setattr(slow, "PATIENCE", 60)
    assert inquiry.answers(["near"]) == {"near": "NEAR"}
    share_is_back.set()
    assert [late.result(60) for late in inquiry.late()] == ["FAR"]

"""Steps and checks that several timelines share."""

from ttr_qt.record.audit import audit


def succeed(computer):
    """Its player goes on without the host. Nobody moves until it hosts."""
    computer.go_on_without_host()
    return computer.room.until(lambda: computer.host, playing=False)


def agreed_verdict(room):
    """That of the file, which every computer that is still there must share."""
    states = [each.state for each in room if each.alive]
    verdict = audit((room.hosts[0].state if room.hosts else states[0]).record, room.map)
    assert verdict.audit in ("verified", "gaps"), verdict
    for state in states:
        assert state.verdict.audit in ("verified", "gaps"), state.verdict
        assert state.verdict.fingerprint == verdict.fingerprint
    return verdict


def kinds(verdict):
    return {gap.kind.value for gap in verdict.gaps}

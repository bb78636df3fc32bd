"""One seeded game on the in-memory table, with crashes, cut links and delays at random instants."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from tests.table.bench import SHORT, Bench
from ttr_qt.bots import make_bot
from ttr_qt.record.audit import audit
from ttr_qt.record.entries import Moved
from ttr_qt.record.save import SAVE_FILE
from ttr_qt.record.verdict import Audit


def faulty_game(seed):
    """Raises AssertionError if a promise is broken. Returns a count of the faults and verdicts."""
    rng = Random(f"faults {seed}")
    seats = ["remote", *rng.choices(["remote", "remote", "person", "easy"], k=rng.randint(1, 4))]
    rng.shuffle(seats)
    bench = Bench(",".join(seats), seed, replace(SHORT, away=rng.choice(["wait", "bot"])))
    bench.bot = make_bot("random", bench.rng)
    bench.host.start(bench.rng.randbytes)
    bench.settle_host()
    counts, shown, partitioned = Counter(), {}, {}

    def fault(visitor):
        kind = rng.choice(["host killed", "guest killed", "partition", "new address", "loss"])
        counts[kind] += 1
        if kind == "host killed":
            if visitor.wire and visitor.wire.to_host and rng.random() < 0.5:
                # It dies with a message taken in, before the save or before the broadcast.
                bench.disk_full = rng.random() < 0.5
                bench.deliver_to_host(visitor)
                bench.disk_full = False
            if SAVE_FILE.unwrap(bench.disk, "save").hosting:
                bench.resume()
                bench.settle_host()
        elif kind == "loss":
            bench.now += rng.uniform(0, 6)  # TCP turns lost packets into delay.
        else:
            bench.cut(visitor, host_notices=kind != "new address" and rng.random() < 0.7)
            if kind == "guest killed":
                visitor.restart()
            elif kind == "partition":
                partitioned[visitor] = bench.now + rng.uniform(0, 12)

    for _ in range(200_000):
        if bench.match.settled and all(visitor.guest.save() for visitor in bench.visitors):
            break
        away = [each for each in bench.visitors if not each.wire and partitioned.get(each, 0) <= bench.now]
        deliveries = bench.deliveries()
        if rng.random() < 0.012:
            fault(rng.choice(bench.visitors))
        elif away and rng.random() < 0.2:
            bench.connect(rng.choice(away))
        elif deliveries and rng.random() < 0.9:
            deliver, visitor = rng.choice(deliveries)
            deliver(visitor)
            assert not visitor.guest.ending, visitor.guest.ending
            if receipt := visitor.guest.journal.game and visitor.guest.journal.game.receipt:
                assert shown.setdefault(receipt.length, receipt.head) == receipt.head, "two histories"
        elif movers := bench.movers():
            rng.choice(movers)()
        elif not deliveries:
            bench.now += 0.5
            bench.settle_host()
    else:
        raise AssertionError(f"the game stands at move {bench.game.moves}, {bench.game.phase}")

    match = bench.match
    assert all(match.ledger.holds(*seen) for seen in shown.items()), "something that was shown is lost"
    moved = [ruling.entry for ruling in match.scribe.rulings if isinstance(ruling.entry, Moved)]
    signatures = [entry.signature for entry in moved if entry.signature]
    assert len(set(signatures)) == len(signatures), "a move was played twice"
    on_disk = audit(SAVE_FILE.unwrap(bench.disk, "save").record, match.map)
    for verdict in (on_disk, *(visitor.guest.game.verdict for visitor in bench.visitors)):
        assert verdict.audit in (Audit.VERIFIED, Audit.GAPS), verdict
        assert (verdict.fingerprint, verdict.result) == (on_disk.fingerprint, match.game.result)
    return counts + Counter({on_disk.audit.value: 1, "moves": len(moved)})

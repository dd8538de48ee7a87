import sys

from . import coach, sampling, sessions
from .reader import Findings

FIRST_SEED = 1000

times, findings = int(sys.argv[1]), Findings()
sessions.check_sessions(findings, times * sessions.GAMES, FIRST_SEED)
for game in sampling.READERS:
    sampling.check_tasks(findings, game, times * sampling.TASKS, FIRST_SEED)
    sampling.check_bank(findings, game, sampling.bank(game))
    sampling.check_tours(findings, game, times * sampling.TOURS, FIRST_SEED)
    sampling.check_tables(findings, game, times * sampling.TABLES, FIRST_SEED)
    met = coach.check_hints(game, times * 100, FIRST_SEED) + coach.check_reviews(game, times * 10, FIRST_SEED)
    print(game, {name: met.pop(name, 0) for name in ("hints", "reviews", "too long to check")}, flush=True)
    findings.met += met
print(*findings.faults, sep="\n")
print(f"{findings.met.total()} sentences of {len(findings.met)} kinds; {len(findings.faults)} false or with no check")
sys.exit(bool(findings.faults))

import sys

from . import CHECKERS, check_hints, check_reviews

hints, reviews = (int(word) // len(CHECKERS) for word in sys.argv[1:])
for game in CHECKERS:
    met = check_hints(game, hints, 1000) + check_reviews(game, reviews, 1000)
    totals = {name: met.pop(name, 0) for name in ("hints", "reviews", "too long to check")}
    print(f"{game}: {totals}; {met.total()} sentences of {len(met)} kinds, all true", flush=True)

"""Holds what the site says against the rules and the true hands, with no code of the part that says it.

`sampling.py`, `sessions.py` and `coach.py` get the sentences said; `reader.py` and the games' files judge them.
`cd tests; python -m claims 20` checks twenty times CI's sample, from other seeds.
"""

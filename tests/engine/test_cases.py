"""Each record in tests/cases replays to the JSON beside it."""

import pytest

from asobikata import RecordError, replay
from support import CASES, assert_report, expected


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_case(case):
    try:
        got = replay(case.read_bytes())
    except RecordError as error:
        got = {"error": {"kind": error.kind, "line": error.line, "message": error.message}}
    assert_report(got, expected(case))

import pytest

from asobikata_site.course.load import load


@pytest.fixture(scope="session")
def our_content():
    """Our own course, which takes seconds to load. No test may change it."""
    return load(None)

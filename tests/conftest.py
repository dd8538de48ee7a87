import pytest

from asobikata_site.course.load import load


def pytest_addoption(parser):
    parser.addoption("--pyodide", action="store_true", help="start Pyodide in every page that needs Python")


@pytest.fixture(scope="session")
def our_content():
    """Our own course, which takes seconds to load. No test may change it."""
    return load(None)

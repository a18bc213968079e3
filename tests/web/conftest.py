import pytest

from tests.web.visitors import DESKTOP, Visitor


@pytest.fixture
def visit(browser, request):
    """Opens a browser of its own for someone. Whatever a test does, no mishap may come of it."""
    visitors = []

    def visit(path=None, person=None, device=DESKTOP, service=None):
        url = (service or request.getfixturevalue("service")).url
        visitors.append(visitor := Visitor(browser, url, device))
        if person:
            visitor.become(person)
        if path:
            visitor.page.goto(path)
        return visitor

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [mishap for visitor in visitors for mishap in visitor.mishaps] == []


@pytest.fixture
def seated(visit):
    """Opens a table's game as one of its seats."""

    def seated(table, seat, **options):
        return visit(f"/g/{table.code}", table.seats[seat].person, **options)

    return seated

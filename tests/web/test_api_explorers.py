import json

from playwright.sync_api import expect


def test_the_graphql_explorer_queries_subscribes_and_shows_the_schema(service, visit, violations):
    author = visit("/graphql")
    results, schema = author.region("Results"), author.region("Schema")
    schema.get_by_role("button", name="Game", exact=True).first.click()
    expect(schema).to_contain_text("cards: [Card!]!")
    author.page.get_by_role("searchbox").fill("makeMove")
    expect(schema).to_contain_text("Mutation.makeMove(gameId: ID!, move: MoveInput!): Game!")

    author.press("Run")
    expect(results).to_contain_text("unauthenticated")
    author.press("Become a guest")
    expect(results).to_contain_text("You are a guest")
    author.press("Run")
    expect(results).to_contain_text('"name": "Explorer"')
    author.pick("Example", "Open a room")
    author.press("Run")
    expect(results).to_contain_text("LOBBY")
    game = json.loads(results.locator("pre").inner_text())["data"]["createGame"]

    author.pick("Example", "Follow the room")
    author.press("Run")
    expect(results).to_contain_text("CREATED")
    service.api.guest("Latecomer").post(f"games/{game['id']}/seats")
    expect(results.locator("pre").first).to_contain_text("Latecomer")
    assert violations(author.page) == []
    author.press("Stop")
    expect(results).to_contain_text("Stopped.")

    author.fill("Variables", "{")
    author.press("Run")
    expect(results).to_contain_text("The variables are not JSON.")


def test_the_rest_reference_renders_with_nothing_from_another_host(visit):
    author = visit("/api/v1/docs")
    expect(author.page.locator("[data-path='/api/v1/games/{game}/moves']")).to_be_visible()
    assert author.mishaps == []

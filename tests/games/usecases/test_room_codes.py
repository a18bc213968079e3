from urllib.parse import quote

import pytest

from tests.support.client import refused


@pytest.mark.parametrize(
    ("chosen", "stored", "typed"),
    [
        (" tuesday ", "TUESDAY", "Tuesday\u00a0"),
        ("soirée", "SOIRÉE", "soire\u0301e "),
        ("пятница", "ПЯТНИЦА", " Пятница"),
        ("παρέα", "ΠΑΡΕΑ", "ΠΑΡΈΑ"),
        ("İzmir", "IZMIR", "izmir"),
        ("金曜日", "金曜日", "金曜日\u3000"),
        ("שישי", "שישי", "\u200fשישי"),
        ("शुक्रवार", "शुक्रवार", "शुक्रवार"),
        ("ＡＢＣ１", "ABC1", "abc1"),
    ],
)
def test_a_code_in_any_script_is_found_however_it_is_typed(service, chosen, stored, typed):
    ada, ben = service.api.guest(), service.api.guest()
    room = ada.post("games", edition="duet", seat="side_a", code=chosen)
    assert room["code"] == stored
    assert ben.post(f"games/{quote(typed)}/seats", seat="side_b")["id"] == room["id"]
    ada.post(f"games/{room['id']}/start")
    assert ada.post(f"games/{quote(typed)}/moves", type="clue", word="zzyzx", count=1)["turn"]
    with refused("code_taken"):
        ben.post("games", edition="duet", code=typed)


@pytest.mark.parametrize(
    "code", ["ab", " ab ", "a b", "a/b", "-abc", "🐙🐙🐙", "ß" * 17, "a\0bc", "\u3164" * 3]
)
def test_what_could_not_be_read_out_or_put_in_a_link_is_no_code(api, code):
    with refused("invalid_request", "room code"):
        api.guest().post("games", edition="duet", code=code)

"""Moves a second: against boardgame.io, through GraphQL, and beside PostgreSQL alone."""

import re
import subprocess

from config.environment import Environment
from config.launcher.postgres import PrivatePostgres
from tests.bench import load
from tests.support import tables
from tests.support.selections import everything

ROUNDS = 3
MUTATION = (
    "mutation($id: ID!, $move: MoveInput!) { makeMove(gameId: $id, move: $move)"
    + everything("Game")
    + " }"
)


def compare(service):
    with load.peer(service) as on_postgres, load.peer() as in_memory:
        contenders = {
            "ours": {"port": service.port, "streams": True},
            "peer_on_postgres": {"port": on_postgres, "driver": "theirs", "streams": True},
            "ours_without_streams": {"port": service.port},
            "peer_in_memory": {"port": in_memory, "driver": "theirs", "streams": True},
            "graphql": {"port": service.port, "graphql": MUTATION},
        }
        for options in contenders.values():
            load.play(**options, games=1)  # to warm up
        rounds = [{name: load.play(**o) for name, o in contenders.items()} for _ in range(ROUNDS)]
    return {name: load.medians([runs[name] for runs in rounds]) for name in contenders}


def one_at_a_time(service):
    """With nothing queued, the time of a move is its cost."""
    return load.play(service.port, lanes=1, games=60)


def postgres_alone(service):
    """pgbench, running a move's own two statements from as many connections as we have threads."""
    from games import store  # needs Django

    clients = len(service.web_processes()) * Environment().threads
    service.sql("CREATE TABLE lane (n int, game uuid, digest bytea)")
    for number in range(clients):
        game = tables.dealt_duet(service.api)
        service.sql(
            "INSERT INTO lane SELECT %s, %s, digest FROM accounts_token WHERE player_id = %s",
            [number, game.id, game.side_a.id],
        )
    values = {
        "claim": "'key'::bytea",
        "id": ":game",
        "format": "1",
        "status": "'playing'",
        "type": "'guess'",
        "at": "now()",
        "deadline": "(now() + interval '1 hour')",
        "data": """'{"seat": "side_b", "card": 7, "word": "RANCH", "outcome": "agent"}'""",
        "deal": "NULL",
        "receipt": "uuid_send(gen_random_uuid())",
        "fingerprint": ":digest::bytea",
    }

    def filled(statement):
        return re.sub(r"%\((\w+)\)s", lambda name: values.get(name[1], f":{name[1]}"), statement)

    script = service.folder / "move.sql"
    script.write_text(
        "\\if :version = 0\n"
        "SELECT game, digest, state, version, state::json->>'host' AS actor"
        " FROM lane JOIN games_game ON id = game WHERE n = :client_id \\gset\n"
        "\\endif\n"
        "\\set version :version + 1\n"
        f"{filled(store.read_statement('g.id = %(game)s'))};\n"
        f"{filled(store.write_statement(True, False))} AS saved \\gset\n"
    )
    pgbench = PrivatePostgres(Environment(data_dir=service.data_dir)).programs() / "pgbench"
    options = ["-n", "-Mprepared", f"-c{clients}", "-T8", "-Dversion=0", f"-f{script}"]
    done = subprocess.run(
        [pgbench, *options, service.database_url], stdout=subprocess.PIPE, text=True, check=True
    )
    return float(re.search(r"tps = ([\d.]+)", done.stdout)[1])

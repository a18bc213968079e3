// Times whole games, a number at once. Rooms and connections are made before the clock starts.
// node load.js '{"driver": "ours", "port": 8000, "lanes": 32, "games": 4, "streams": true}'
const options = JSON.parse(process.argv[2]);
const driver = require(`./${options.driver}`);

const answers = { clue: [], guess: [], end_turn: [] };
const arrivals = [];
const percentile = (values, share) => values.sort((a, b) => a - b)[Math.floor(values.length * share)];

async function prepare() {
  const newGame = await driver.lane(options);
  const games = [];
  while (games.length < options.games) {
    const [sent, seen] = [[], [0, 0]];
    const game = await newGame((side, made) => {
      for (; seen[side] < made; seen[side]++) {
        const [mover, at] = sent[seen[side]];
        if (mover !== side) arrivals.push(performance.now() - at);
      }
    });
    games.push({ ...game, sent });
  }
  return games;
}

async function play(games) {
  for (const game of games) {
    let score;
    for (const [made, [side, move]] of game.moves.entries()) {
      const at = performance.now();
      game.sent.push([side, at]);
      score = await game.play(side, move, made);
      answers[move.type].push(performance.now() - at);
    }
    if (!(score >= 0)) throw new Error("a game was not won");
  }
}

async function main() {
  const lanes = await Promise.all(Array.from({ length: options.lanes }, prepare));
  await new Promise((resolve) => setTimeout(resolve, 500));
  const [began, cpu] = [performance.now(), process.cpuUsage()];
  await Promise.all(lanes.map(play));
  const all = Object.values(answers).flat();
  // A run ends when every partner has seen every move.
  while (options.streams && arrivals.length < all.length) await new Promise((r) => setTimeout(r, 1));
  const [seconds, used] = [(performance.now() - began) / 1000, process.cpuUsage(cpu)];
  const result = {
    moves: all.length,
    moves_per_second: all.length / seconds,
    p50_ms: percentile(all, 0.5),
    p99_ms: percentile(all, 0.99),
    arrival_p99_ms: percentile(arrivals, 0.99) ?? null,
    clue_p50_ms: percentile(answers.clue, 0.5),
    guess_p50_ms: percentile(answers.guess, 0.5),
    generator_cores: (used.user + used.system) / 1e6 / seconds,
  };
  console.log(JSON.stringify(result));
  for (const game of lanes.flat()) game.close();
  process.exit(0);
}

main();

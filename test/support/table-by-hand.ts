import { compact, sum, sumBy, uniq } from 'es-toolkit';

// A table as an organiser would work it out with a pencil, from the exported games alone, by the rules of 1.2.

/** Each player's name, place and points. Only the names and who withdrew are taken from `table`. */
export function tableByHand({ matches, tieBreaks, absences = [] }, table, [win, draw, loss]) {
  const names = table.standings.map(({ name }) => name);
  const listed = matches.filter(
    ({ stage, players }) => /^(league|swiss|group)/.test(stage) && names.includes(players[0]),
  );
  const rounds = uniq(
    listed.filter(({ players }) => players[1] !== null).map(({ round }) => round),
  );
  const halfPointByes = absences
    .filter(({ halfPointBye }) => halfPointBye)
    .map(({ round, name }) => ({ round, players: [name, null], winner: null }));
  const gamesOf = (name) =>
    [...listed, ...halfPointByes]
      .filter(({ round, players }) => rounds.includes(round) && players.includes(name))
      .map(({ players, winner, forfeit, score = [0, 0] }) => {
        const side = players.indexOf(name);
        const result = winner === name ? 1 : winner === null && !forfeit ? 0.5 : 0;
        return {
          opponent: players[1 - side],
          result,
          points: [loss, draw, win][2 * result],
          own: score[side],
          other: score[1 - side],
        };
      });
  const pointsOf = (name) => sumBy(gamesOf(name), ({ points }) => points);
  const opponentsOf = (name) => {
    const met = compact(gamesOf(name).map(({ opponent }) => opponent));
    return rounds.map((_, at) => pointsOf(met[at] ?? name)).sort((a, b) => a - b);
  };
  const merits = {
    withdrawn: (name) => -table.standings.find((line) => line.name === name).withdrawn,
    points: pointsOf,
    'head-to-head': (name, level) =>
      sumBy(gamesOf(name), ({ opponent, points }) => (level.includes(opponent) ? points : 0)),
    difference: (name) => sumBy(gamesOf(name), ({ own, other }) => own - other),
    score: (name) => sumBy(gamesOf(name), ({ own }) => own),
    sets: (name) => sumBy(gamesOf(name), ({ own, other }) => Math.sign(own - other)),
    wins: (name) => gamesOf(name).filter(({ result }) => result === 1).length,
    buchholz: (name) => sum(opponentsOf(name)),
    'median-buchholz': (name) =>
      sum(rounds.length < 3 ? opponentsOf(name) : opponentsOf(name).slice(1, -1)),
    'sonneborn-berger': (name) =>
      sumBy(gamesOf(name), ({ opponent, result }) => result * pointsOf(opponent ?? name)),
  };
  const countAhead = (name, level) => {
    for (const merit of ['withdrawn', 'points', ...tieBreaks].map((each) => merits[each])) {
      const same = level.filter((other) => merit(other, level) === merit(name, level));
      if (same.length < level.length) {
        return (
          level.filter((other) => merit(other, level) > merit(name, level)).length +
          countAhead(name, same)
        );
      }
    }
    return 0;
  };
  return names.map((name) => [name, 1 + countAhead(name, names), pointsOf(name)]);
}

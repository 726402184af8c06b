import { LEVEL_HEADERS, WORLD_HEADERS } from '../sheet/ids'
import type { Field } from './fields'

const words = (text: string) => text.split(', ')

/** The ways in which a count of something is headed. */
function counted(...nouns: [one: string, many: string][]): string[] {
  return nouns.flatMap(([one, many]) => [
    many,
    ...[many, one].flatMap((noun) => [
      ...words('num, n, nb, no of, number of, total, sum, sum of, count, count of, #, # of').map(
        (lead) => `${lead} ${noun}`,
      ),
      ...words('count, cnt, total, sum').map((tail) => `${noun} ${tail}`),
    ]),
    `level ${many}`,
  ])
}

function rated(stems: string): string[] {
  return words(stems).flatMap((stem) =>
    words('rate, ratio, %, pct, percent, percentage, rate %, rate pct').map((tail) => `${stem} ${tail}`),
  )
}

const PLAYERS = words(
  'player, user, tester, playtester, participant, account, device, client, install, visitor, customer, child, student',
)
const TIMES = words(
  'duration, time, time spent, time taken, play time, time played, elapsed, elapsed time, completion time, solve time, clear time, time to complete, level time, level duration, attempt duration, attempt time, response time, reaction time, rt, seconds, secs, minutes, ms, dauer, zeit, durée, tiempo',
)

export const PLAYTEST_HEADERS: Record<Field, string[]> = {
  level: [
    ...LEVEL_HEADERS.filter((header) => header !== 'puzzle '),
    ...words('level name, stage name, map name, mission name, puzzle name, progression, scene'),
  ],
  world: WORLD_HEADERS,
  player: [
    ...PLAYERS.flatMap((noun) => words('id, , name, uuid, key, hash').map((tail) => `${noun} ${tail}`)),
    ...words(
      'user pseudo id, distinct id, anonymous id, uid, pid, steam id, email, spieler, joueur, jugador',
    ),
  ],
  attempts: [
    ...counted(
      ['attempt', 'attempts'],
      ['try', 'tries'],
      ['play', 'plays'],
      ['start', 'starts'],
      ['run', 'runs'],
      ['game', 'games'],
    ),
    ...words('games played, times played, started, versuche, essais, tentatives, intentos, tentativas'),
  ],
  wins: [
    ...counted(
      ['win', 'wins'],
      ['success', 'successes'],
      ['completion', 'completions'],
      ['complete', 'completes'],
    ),
    ...counted(
      ['clear', 'clears'],
      ['pass', 'passes'],
      ['victory', 'victories'],
      ['solve', 'solves'],
      ['finish', 'finishes'],
    ),
    ...words(
      'players completed, players finished, users completed, finishers, winners, games won, times won, num won, num completed, successful attempts, siege, victoires, victorias',
    ),
  ],
  losses: [
    ...counted(['loss', 'losses'], ['fail', 'fails'], ['failure', 'failures'], ['defeat', 'defeats']),
    ...words('failed attempts, failed, lost, is fail, is failed, died'),
  ],
  outcome: [
    ...words('outcome, result, level result, attempt result, game result'),
    ...words(
      'won, win, success, completed, complete, passed, pass, cleared, solved, finished, victory, succeeded',
    ).flatMap((word) => [word, `is ${word}`, `did ${word}`, `has ${word}`, `level ${word}`]),
    ...words('win loss, win lose, pass fail, status, end reason, state, ergebnis, résultat, resultado'),
  ],
  retries: counted(['retry', 'retries']),
  startedAt: words('started at, start time, start, start timestamp, start ts, time start'),
  endedAt: words('ended at, end time, end, end timestamp, end ts, time end, finished at, finish time'),
  event: words('event, event name, event type, progression status, action'),
  count: words('count, n, event count, events, total events, frequency, occurrences, cnt'),
  players: [
    ...counted(['player', 'players'], ['user', 'users'], ['tester', 'testers']),
    ...words(
      'unique players, unique users, distinct players, distinct users, players started, users started, players reached, sample size',
    ),
  ],
  winRate: rated('win, success, clear, pass, completion, solve'),
  failRate: rated('fail, failure, loss, lose'),
  attemptsPerWin: words(
    'attempts per win, attempts per success, attempts to win, avg attempts, average attempts, mean attempts, aps',
  ),
  time: words('median, , mean, avg, average').flatMap((lead) => TIMES.map((time) => `${lead} ${time}`)),
  clock: words('timestamp, ts, t, clock'),
}

/** Headers that name the level or the player only where no better one does, and the cells fit. */
export const LAST_RESORT = { level: ['id', 'puzzle', 'name'], player: ['subject', 'who', 'nickname', 'name'] }

/** Words that give a column away when its whole header is not a known one, as in "current_level". */
export const TELLTALES: Partial<Record<Field, RegExp>> = {
  level:
    /(?<!\b(in|on|per|of|to|at) )\b(level|lvl|stage|mission|puzzle)( (id|name|number|num|no|index|key|reached|played))?$/,
  player: /\b(player|user|tester|device) ?(id|uuid|name)$/,
  startedAt: /\b(start|started|begin|began)\b/,
  endedAt: /\b(end|ended|finish|finished|stop|stopped)\b/,
  attempts: /\b(attempts|tries)\b/,
  wins: /\b(wins|successes|completions|clears)\b/,
  outcome: /\b(outcome|result|won|win|success|passed|completed|cleared|solved)\b/,
  event: /\b(event|action)( (name|type|id))?$/,
  time: /\b(duration|elapsed|seconds|latency|ms)\b|^time (in|on|to) /,
}

/** Such a header is about something else, whatever telltale it holds. */
export const MISLEADING =
  /\b(rate|ratio|pct|percent|avg|average|mean|median|per|max|min|best|total time|limit|offset|left|remaining|streak|first|previous|prev|next|session|player level|user level)\b|%/

/** Ways to break results down, which make no level another. */
export const BREAKDOWN =
  /\b(build|version|release|patch|variant|cohort|test|platform|os|device|country|locale|language|source|gender|age|session|run|playthrough|attempts?|try|trial|seed|date|day|week|month)\b/

/** These part the players of one game, and the levels of another. */
export const WORLD_OR_BREAKDOWN = /\b(region|group|segment)\b/

/** What is said of the player, as in `user_properties.level`, is their rank and no place in the game. */
export const OF_THE_PLAYER = /^(user|player)\b/

export const BUILD = /\b(build|version|release|patch|variant)\b/

/** Counts that may or may not be lost attempts. Only the designer knows. */
export const SETBACKS = /\b(deaths|restarts|resets|lives lost|continues)\b/

/** What a column of playtest data can be. */
export const FIELDS = [
  { id: 'level', label: 'Level' },
  { id: 'world', label: 'World' },
  { id: 'player', label: 'Player' },
  { id: 'startedAt', label: 'Start time' },
  { id: 'endedAt', label: 'End time' },
  { id: 'attempts', label: 'Attempts' },
  { id: 'wins', label: 'Wins' },
  { id: 'losses', label: 'Losses' },
  { id: 'outcome', label: 'Outcome' },
  { id: 'event', label: 'Event' },
  { id: 'retries', label: 'Retries' },
  { id: 'count', label: 'Count of rows' },
  { id: 'players', label: 'Count of players' },
  { id: 'winRate', label: 'Win rate' },
  { id: 'failRate', label: 'Fail rate' },
  { id: 'attemptsPerWin', label: 'Attempts for a win' },
  { id: 'time', label: 'Duration' },
  { id: 'clock', label: 'Clock' },
] as const

export type Field = (typeof FIELDS)[number]['id']

export const FIELD_IDS = FIELDS.map(({ id }) => id)

/** Rows that are counted unless the designer excludes them, by what they have in common. */
export const SUSPECTS = {
  'more-wins': 'more wins than attempts',
  'no-attempts': 'no attempts',
  fractions: 'a count that is not a whole number',
  'blank-wins': 'a blank that is taken as no wins',
  'no-player': 'no player',
  'bad-time': 'a time that is negative or cannot be read',
  repeated: 'the same cells as an earlier row',
} as const

/** Rows that cannot be counted. */
export const UNREADABLE = {
  'no-level': 'no level',
  'bad-count': 'a count that is missing, negative or not a number',
  'bad-rate': 'a rate that is missing or out of range',
  'bad-outcome': 'an outcome that is neither a win nor a loss',
  'extra-cells': 'too many cells or broken JSON',
} as const

/** Rows that are in order, but are no attempt. */
export const IGNORED = {
  'other-event': 'an event that is no attempt',
} as const

export type Suspect = keyof typeof SUSPECTS
export type Uncounted = keyof typeof UNREADABLE | keyof typeof IGNORED

/** The fields that say how attempts went. */
export const RESULTS: Field[] = [
  'outcome',
  'event',
  'wins',
  'losses',
  'winRate',
  'failRate',
  'attemptsPerWin',
]

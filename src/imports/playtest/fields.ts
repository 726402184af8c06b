/** What a column of playtest data can be. */
export const FIELDS = [
  { id: 'level', label: 'Level', definition: 'The id or name of the level' },
  { id: 'player', label: 'Player', definition: 'Who played' },
  {
    id: 'outcome',
    label: 'Outcome',
    definition: 'Whether the row ended in a win: won or lost, true or false',
  },
  { id: 'attempts', label: 'Attempts', definition: 'How many attempts the row stands for' },
  { id: 'wins', label: 'Wins', definition: 'How many attempts were won' },
  { id: 'time', label: 'Time', definition: 'How long it took' },
  { id: 'losses', label: 'Losses', definition: 'How many attempts were lost' },
  { id: 'retries', label: 'Retries', definition: 'Attempts after the first' },
  { id: 'startedAt', label: 'Started at', definition: 'With the end, gives the time' },
  { id: 'endedAt', label: 'Ended at', definition: 'With the start, gives the time' },
  { id: 'event', label: 'Event', definition: 'In a log: whether the row starts, wins or loses an attempt' },
  { id: 'count', label: 'Row count', definition: 'How many times the row’s outcome or event happened' },
  { id: 'players', label: 'Player count', definition: 'How many players the row stands for' },
  { id: 'winRate', label: 'Win rate', definition: 'Wins over attempts, as a fraction or a percentage' },
  { id: 'failRate', label: 'Fail rate', definition: 'Losses over attempts, as a fraction or a percentage' },
  { id: 'attemptsPerWin', label: 'Attempts for a win', definition: 'Attempts over wins' },
  { id: 'world', label: 'World', definition: 'The world, where level numbers start again in each' },
] as const

export type Field = (typeof FIELDS)[number]['id']

/** The header of each field's column. An empty one says that the sheet has none. */
export type Mapping = Partial<Record<Field, string>>

/** Rows that are counted unless the designer excludes them, by what they have in common. */
export const SUSPECTS = {
  'more-wins': 'more wins than attempts',
  'no-attempts': 'no attempts',
  fractions: 'a count that is not a whole number',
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
  'extra-cells': 'more cells than there are columns',
} as const

/** Rows that are in order, but are no attempt. */
export const IGNORED = {
  'other-event': 'an event that neither starts, wins nor loses an attempt',
} as const

export type Suspect = keyof typeof SUSPECTS
export type Uncounted = keyof typeof UNREADABLE | keyof typeof IGNORED

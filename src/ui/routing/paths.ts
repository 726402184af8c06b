export type Query = Record<string, string | number | undefined>

/** `pathOf('items', 'levels', 'a/b')` gives `/items/levels/a%2Fb`. Missing segments are left out. */
export function pathOf(...segments: (string | undefined)[]): string {
  return `/${segments.flatMap((segment) => (segment ? [encoded(segment)] : [])).join('/')}`
}

/** Half of a surrogate pair, as in an id that was cut short, would make the encoder throw. */
function encoded(segment: string): string {
  return encodeURIComponent(segment.replace(/\p{Surrogate}/gu, '\ufffd'))
}

/** `library` for `/library?game=levels`. */
export const firstSegment = (address: string) => address.split(/[/?]/)[1]

/** Adds a query to a path. Empty values are left out. */
export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value = '']) =>
    value === '' ? [] : [[name, String(value)]],
  )
  return pairs.length > 0
    ? `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams(pairs).toString()}`
    : path
}

export const paths = {
  home: '/',
  library: (gameId?: string, query: Query = {}) => withQuery('/library', { game: gameId, ...query }),
  item: (item: { game: string; id: string }) => pathOf('items', item.game, item.id),
  ramp: (gameId?: string, trackId?: string) => pathOf('ramp', gameId, trackId),
  review: '/review',
  problems: '/problems',
  fileProblems: (path: string) => withQuery('/problems/file', { path }),
  model: (gameId?: string) => pathOf('model', gameId),
  playtests: (gameId?: string) => pathOf('playtests', gameId),
  projects: '/projects',
  compare: (version?: string | number) => withQuery('/compare', { with: version }),
  addGame: '/add-game',
  manual: (page?: string, anchor?: string) => pathOf('manual', page, anchor),
}

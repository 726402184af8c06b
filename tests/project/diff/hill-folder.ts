import { toyRubric } from '../../core/toy-game'

export const TIERS = ['easy', 'normal', 'hard', 'expert']
export const HEIGHTS = { E: 10, N: 35, H: 60, X: 85 }

/** A hill's score is its height. */
export function hillModel({ ramp = {}, top = 100, modelVersion = 'v1' } = {}) {
  return {
    ...toyRubric({ ramp, modelVersion }).model,
    metrics: [{ id: 'height', column: 'height', label: 'Height', weight: 1, min: 0, max: top }],
    tiers: TIERS.map((id, rank) => ({
      id,
      label: id[0].toUpperCase() + id.slice(1),
      min: 25 * rank,
      max: rank === 3 ? 100 : 25 * rank + 24,
    })),
  }
}

/** No two have the same content. One with no height is invalid. */
export function hill(id, height, fields = {}) {
  const cells = [
    ['id', id],
    ['height', String(height), height],
  ]
  return {
    id,
    name: id,
    class: 'curated',
    tags: [],
    content: height === undefined ? { id } : { cells },
    ...fields,
  }
}

/** A letter a hill, for its tier. The hill at position 2 has the id "h2". */
export function hillsOf(spelling) {
  return Array.from(spelling, (letter, at) => hill(`h${at}`, HEIGHTS[letter]))
}

export const slotsOf = (items) => items.map(({ id }) => ({ id, itemId: id }))

/** A project's files, as plain values by path. */
export function hillFolder({ items, tracks = { main: slotsOf(items) }, model = hillModel(), files = {} }) {
  const trackFiles = Object.entries(tracks).map(([id, slots], order) => [
    `studio/games/hills/tracks/${id}.json`,
    { id, title: id === 'main' ? 'The climb' : id, order, slots },
  ])
  return {
    'studio/project.json': { formatVersion: 1, name: 'Hill walks' },
    'studio/games/hills/game.json': { type: 'table', name: 'Hills' },
    'studio/games/hills/model.json': model,
    'studio/games/hills/items.jsonl': items
      .map((item, order) => JSON.stringify({ ...item, order }))
      .join('\n'),
    ...Object.fromEntries(trackFiles),
    ...files,
  }
}

export function overrideFile(itemId, tier, note = 'Icy') {
  return { [`studio/overrides/hills/${itemId}.json`]: { game: 'hills', itemId, tier, note } }
}

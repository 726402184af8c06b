import type { Exporter } from '#core/exporter'
import { makeJson } from '#core/json'
import { markup, picture, type Markup } from '#core/markup'
import { ok } from '#core/result'
import type { MysteryModel } from './model'
import { parseCase } from './parse'
import { planOf } from './plan'
import { sensorRooms } from './whereabouts'

export const exporter: Exporter<MysteryModel> = {
  source(placed) {
    const records = placed.map(({ item }) => ({ name: item.name, case: item.content }))
    return ok({ files: [{ path: 'cases.json', text: makeJson(records) }], notes: [] })
  },
  pictures: async () => stillOf,
}

const [WIDE, TALL] = [28, 21]

/** The house with its doors, sensors and scene, and nothing that a player should not see. */
function stillOf(content: unknown): Markup | undefined {
  const parsed = parseCase(content)
  if (!parsed.ok) return undefined
  const { crime, doors } = parsed.value
  const { width, height, spots } = planOf(parsed.value)
  const centre = (room: number) => markup`${(spots[room]!.x + 0.5) * WIDE} ${(spots[room]!.y + 0.5) * TALL}`
  const rooms = spots.map(
    ({ x, y }, room) =>
      markup`<rect x="${x * WIDE + 2}" y="${y * TALL + 2}" width="${WIDE - 4}" height="${TALL - 4}" rx="2" fill="${room === crime.room ? '#f6c4be' : '#f3edde'}"/>`,
  )
  return picture(
    [0, 0, width * WIDE, height * TALL],
    markup`<path d="${doors.map(([a, b]) => markup`M${centre(a)}L${centre(b)}`)}" stroke="#667089" stroke-width="4"/>
      <g stroke="#667089">${rooms}</g>
      <path d="${sensorRooms(parsed.value).map((room) => markup`M${centre(room)}h0`)}" stroke="#3d6bf0" stroke-width="5" stroke-linecap="round"/>
      <path d="M${centre(crime.room)}m-4-4l8 8m0-8l-8 8" stroke="#b9251c" stroke-width="2"/>`,
  )
}

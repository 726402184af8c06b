import type { Exporter } from '#core/exporter'
import { makeJson } from '#core/json'
import { ok } from '#core/result'
import type { MysteryModel } from './model'

export const exporter: Exporter<MysteryModel> = {
  source(placed) {
    const records = placed.map(({ item }) => ({ name: item.name, case: item.content }))
    return ok({ files: [{ path: 'cases.json', text: makeJson(records) }], notes: [] })
  },
}

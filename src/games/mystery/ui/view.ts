import { FileUp, Fingerprint } from 'lucide-react'
import { lazy } from 'react'
import { defineView, type ItemExport, type ItemSource } from '#ui/catalogue/view'
import { generateSource } from '#ui/features/generate/generateSource'
import { game } from '../game'
import type { ExportFormat } from './exports'

const CASE_JSON =
  /"(maxInnocentLiars|cast)"\s*:|"difficulty"\s*:\s*"(easy|medium|hard)"[^]*"seed"|"seed"[^]*"difficulty"\s*:\s*"(easy|medium|hard)"/i
/** Another game's levels may have a seed and a difficulty too. */
const BOARD_FIELD = /"(grid|rows|board|tiles|map|layout|cells|layers)"\s*:/i
const SEED_SHEET = /^(?=.*\bseed\b)(?=.*\bdifficulty\b).{0,60}$/im

function exportAs(label: string, format: ExportFormat): ItemExport {
  return { label, run: async (items) => (await import('./exports')).exportCases(items, format) }
}

export const sources: ItemSource[] = [
  generateSource(game.id, 'case'),
  {
    label: 'Import cases',
    icon: FileUp,
    Dialog: lazy(() => import('./adding/ImportDialog')),
    fileKind: 'Mystery cases',
    accepts: (name, start) =>
      !/\.(zip|xlsx)$/i.test(name) &&
      !BOARD_FIELD.test(start) &&
      (CASE_JSON.test(start) || SEED_SHEET.test(start)),
  },
]

export const view = defineView({
  game,
  icon: Fingerprint,
  description: 'Whodunits that are proved solvable from their evidence, with a daily schedule.',
  help: 'mystery',
  Stage: lazy(() => import('./Stage')),
  Thumbnail: lazy(() => import('./Thumbnail')),
  Actions: lazy(() => import('./Actions')),
  ModelFields: lazy(() => import('./ModelFields')),
  loadSettingNames: async () => (await import('./settingNames')).SETTING_NAMES,
  sources,
  loadGenerator: async () => (await import('./adding/generator')).generator,
  exports: [exportAs('Cases as JSON', 'json'), exportAs('Cases as text, for players', 'text')],
})

import { FolderInput, Gamepad2 } from 'lucide-react'
import { lazy } from 'react'
import { isJsonObject } from '#core/json'
import { defineView } from '#ui/catalogue/view'
import { authorLabelOf, authorLabels } from '../engine/labels'
import { looksLikeLevels } from '../engine/sources/sniff'
import { game } from '../game'

const LevelsDialog = lazy(() => import('./import/LevelsDialog'))

export const view = defineView({
  game,
  icon: Gamepad2,
  description:
    'Text grids, Sokoban sets, JSON, LDtk or Tiled. Each level gets a picture, and is solved if it has rules.',
  help: 'rules',
  Stage: lazy(() => import('./Stage')),
  ModelFields: lazy(() => import('./ModelFields')),
  Thumbnail: lazy(() => import('./Thumbnail')),
  Actions: lazy(() => import('./Actions')),
  exports: [
    {
      label: 'Levels as text, in this order',
      suits: ({ source }) => isJsonObject(source) && ['grid', 'sokoban'].includes(String(source.format)),
      run: async (items) => (await import('./exportLevels')).exportLevels(items),
    },
  ],
  sources: [
    {
      label: 'Bring your own levels',
      icon: FolderInput,
      Dialog: LevelsDialog,
      featured: true,
      keywords: 'import paste grids sokoban json ldtk tiled maps',
      fileKind: 'Your game’s levels',
      accepts: looksLikeLevels,
    },
  ],
  UpdateDialog: LevelsDialog,
  showsOrder: true,
  facets: [{ id: 'label', label: 'Author’s label', valueOf: authorLabelOf, valuesOf: authorLabels }],
})

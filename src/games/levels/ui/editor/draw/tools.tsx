import { Eraser, MousePointer2, Route } from 'lucide-react'
import type { ReactNode } from 'react'
import { STANDARD_ARCHETYPES } from '../../../engine/build'
import { describeLook } from '../../../engine/drawing/picture'
import { lookOf } from '../../../engine/drawing/scene'
import { playAlike } from '../../../engine/editing/archetypes'
import { targetOf } from '../../../engine/editing/objects'
import type { Tool } from '../../../engine/editing/strokes'
import { entryOf, type Archetype, type Instance, type Pack } from '../../../engine/pack'
import { Glyph, GlyphIcon, StartGlyph } from '../../board/Glyph'

export interface ToolEntry {
  id: string
  label: string
  key?: string
  tool: Tool
  /** What it puts in a cell, shown under the pointer. */
  glyph?: ReactNode
  icon: ReactNode
  hint: string
}

const drawnAs = (glyph: ReactNode) => ({ glyph, icon: <GlyphIcon size={20}>{glyph}</GlyphIcon> })

function brush(
  id: string,
  label: string,
  archetype: Archetype,
  what: Archetype | string = archetype,
): ToolEntry {
  const hint =
    archetype.kind === 'enemy'
      ? 'Click to post an enemy, or drag to give it a route.'
      : 'Drag to paint; Shift-drag for a rectangle. The right button erases.'
  return { id, label, hint, tool: { kind: 'paint', what }, ...drawnAs(<Glyph look={lookOf(archetype)} />) }
}

export const TOOLS: readonly ToolEntry[] = [
  {
    id: 'select',
    label: 'Select',
    key: 'v',
    tool: { kind: 'select' },
    icon: <MousePointer2 />,
    hint: 'Click an object to inspect it. Drag an object, the start or a rift’s target to move it.',
  },
  { ...brush('wall', 'Wall', STANDARD_ARCHETYPES.wall), key: 'w' },
  { ...brush('box', 'Box', STANDARD_ARCHETYPES.box), key: 'b' },
  { ...brush('exit', 'Exit', STANDARD_ARCHETYPES.exit), key: 'x' },
  {
    id: 'start',
    label: 'Start',
    key: 's',
    tool: { kind: 'start' },
    ...drawnAs(<StartGlyph />),
    hint: 'Click where the player starts.',
  },
  { ...brush('enemy', 'Enemy', STANDARD_ARCHETYPES.enemy), key: 'e' },
  {
    id: 'route',
    label: 'Patrol route',
    key: 'r',
    tool: { kind: 'route' },
    icon: <Route />,
    hint: 'Drag from an enemy, or click on from the end of its route. Click the first cell to close a loop.',
  },
  {
    id: 'rift',
    label: 'Rift',
    key: 't',
    tool: { kind: 'rift' },
    ...drawnAs(<Glyph look={{ shape: 'rift' }} />),
    hint: 'Drag from the rift’s cell to where its tunnel leads. It arrives at the time shown below.',
  },
  {
    id: 'erase',
    label: 'Erase',
    key: 'd',
    tool: { kind: 'erase' },
    icon: <Eraser />,
    hint: 'Drag to erase; Shift-drag for a rectangle.',
  },
]

function wallWith(trait: string): Archetype {
  return { ...STANDARD_ARCHETYPES.wall, components: [{ kind: trait }, { kind: 'TimePersistent' }] }
}

const VARIANTS = [STANDARD_ARCHETYPES.screen, wallWith('BlocksMovement'), wallWith('BlocksVision')]

/** Brushes for the rarer objects, and for each archetype of the pack that no other brush paints. */
export function otherBrushes(archetypes: Pack['level']['archetypes']): ToolEntry[] {
  const own = Object.entries(archetypes)
  const { wall, box, exit, enemy } = STANDARD_ARCHETYPES
  const covered = [wall, box, exit, enemy, ...VARIANTS].map(
    (standard) => own.find(([, archetype]) => playAlike(archetype, standard))?.[0],
  )
  const paintable = own.filter(
    ([name, { components }]) =>
      !covered.includes(name) && !components.some(({ kind }) => kind === 'Rift' || kind === 'Patrol'),
  )
  return [
    ...VARIANTS.map((variant, at) => brush(`variant ${at}`, describeLook(lookOf(variant)), variant)),
    ...paintable.map(([name, archetype]) => brush(`own ${name}`, name, archetype, name)),
  ]
}

/** The tool that makes more of this object. */
export function toolFor(pack: Pack, instance: Instance): ToolEntry | undefined {
  if (targetOf(pack, instance)) return TOOLS.find(({ id }) => id === 'rift')
  const archetype = entryOf(pack.level.archetypes, instance.archetype)
  const paints = ({ tool }: ToolEntry) =>
    tool.kind === 'paint' &&
    (typeof tool.what === 'string'
      ? tool.what === instance.archetype
      : archetype && playAlike(tool.what, archetype))
  return [...otherBrushes(pack.level.archetypes), ...TOOLS].find(paints)
}

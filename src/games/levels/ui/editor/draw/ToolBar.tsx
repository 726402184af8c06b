import { ChevronDown, Shapes } from 'lucide-react'
import { memo, useMemo } from 'react'
import { Button } from '#ui/kit/Button'
import { frame } from '#ui/kit/editorFrame'
import { Row, Spacer } from '#ui/kit/Layout'
import { Menu, MenuItem } from '#ui/kit/Menu'
import { useShortcut } from '#ui/kit/shortcuts'
import { Tooltip } from '#ui/kit/Tooltip'
import type { Pack } from '../../../engine/pack'
import { MARK_SAMPLES } from '../../board/BoardKey'
import { GlyphIcon } from '../../board/Glyph'
import type { EditorSettings, Overlay } from '../useEditorSettings'
import styles from './draw.module.css'
import { otherBrushes, TOOLS, type ToolEntry } from './tools'

const OVERLAYS = [
  { id: 'watched', key: '1', mark: MARK_SAMPLES.watched, tip: 'Cells that a watcher sees at this time' },
  {
    id: 'reachable',
    key: '2',
    mark: MARK_SAMPLES.reachable,
    tip: 'Cells where the player can be at this time',
  },
  {
    id: 'solution',
    key: '3',
    mark: MARK_SAMPLES.path,
    tip: 'The solution, and where it stands at this time',
  },
] as const

interface ToolBarProps {
  archetypes: Pack['level']['archetypes']
  tool: ToolEntry
  overlays: EditorSettings['overlays']
  onTool: (tool: ToolEntry) => void
  onToggle: (overlay: Overlay) => void
  /** Hands the keyboard back to the board, so that Space paints and does not press the button again. */
  onPicked: () => void
}

export const ToolBar = memo(function ToolBar({
  archetypes,
  tool,
  overlays,
  onTool,
  onToggle,
  onPicked,
}: ToolBarProps) {
  const others = useMemo(() => otherBrushes(archetypes), [archetypes])
  const other = others.findIndex(({ id }) => id === tool.id)
  function pick(entry: ToolEntry) {
    onTool(entry)
    onPicked()
  }
  useShortcut('a', () => pick(others[(other + 1) % others.length]!), { label: 'Next of the other objects' })
  return (
    <div className={frame.bar}>
      <Row gap={0} role="group" aria-label="Tools">
        {TOOLS.map((entry) => (
          <ToolButton key={entry.id} entry={entry} active={entry.id === tool.id} onPick={() => pick(entry)} />
        ))}
        <Menu
          align="start"
          trigger={
            <button
              type="button"
              className={styles.tool}
              data-active={other >= 0 || undefined}
              aria-label={other >= 0 ? `Other objects: ${tool.label}` : 'Other objects'}
              title="Other objects (A)"
            >
              {others[other]?.icon ?? <Shapes />}
              <ChevronDown className={styles.more} />
            </button>
          }
        >
          {others.map((entry) => (
            <MenuItem key={entry.id} onSelect={() => onTool(entry)}>
              <Row>
                {entry.icon}
                {entry.label}
              </Row>
            </MenuItem>
          ))}
        </Menu>
      </Row>
      <Spacer />
      <Row gap={1} role="group" aria-label="Overlays">
        {OVERLAYS.map((overlay) => (
          <OverlayButton
            key={overlay.id}
            overlay={overlay}
            shown={overlays[overlay.id]}
            onToggle={onToggle}
          />
        ))}
      </Row>
    </div>
  )
})

function ToolButton({ entry, active, onPick }: { entry: ToolEntry; active: boolean; onPick: () => void }) {
  const { label, key = '', icon } = entry
  useShortcut(key, onPick, { label: `${label} tool` })
  return (
    <Tooltip content={label} keys={key}>
      <button
        type="button"
        className={styles.tool}
        data-active={active || undefined}
        data-key={key}
        aria-label={label}
        aria-pressed={active}
        aria-keyshortcuts={key}
        onClick={onPick}
      >
        {icon}
      </button>
    </Tooltip>
  )
}

interface OverlayButtonProps {
  overlay: (typeof OVERLAYS)[number]
  shown: boolean
  onToggle: (overlay: Overlay) => void
}

function OverlayButton({ overlay: { id, key, mark, tip }, shown, onToggle }: OverlayButtonProps) {
  useShortcut(key, () => onToggle(id), { label: `${mark.label} overlay` })
  return (
    <Tooltip content={tip} keys={key}>
      <Button size="sm" variant="ghost" aria-pressed={shown} onClick={() => onToggle(id)}>
        <GlyphIcon size={13}>{mark.sample}</GlyphIcon>
        {mark.label}
      </Button>
    </Tooltip>
  )
}

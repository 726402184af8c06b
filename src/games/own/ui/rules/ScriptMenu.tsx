import { Download, Ellipsis, FolderOpen, Trash2 } from 'lucide-react'
import { decodeText } from '#core/text'
import { IconButton } from '#ui/kit/Button'
import { Menu, MenuItem, MenuSeparator } from '#ui/kit/Menu'
import { useCommand } from '#ui/kit/screenCommands'
import { toast } from '#ui/kit/toast'
import { download, pickFiles } from '#ui/kit/transfer'
import type { RulesDraft } from './useRulesDraft'

const MAX_SCRIPT_BYTES = 200_000

async function openScript(file: File | undefined, draft: RulesDraft): Promise<void> {
  if (!file) return
  const refuse = (cause: string) => toast(`${file.name} was not opened. ${cause}`, { tone: 'error' })
  if (file.size > MAX_SCRIPT_BYTES) return refuse(`A script is at most ${MAX_SCRIPT_BYTES / 1000} kB.`)
  const text = decodeText(new Uint8Array(await file.arrayBuffer()))
  if (text.trim() === '' || text.includes('\0')) return refuse('It holds no script.')
  draft.replace(text, `Replaced the script with ${file.name}`)
}

interface ScriptMenuProps {
  gameId: string
  draft: RulesDraft
  /** Absent while the game has no saved rules. */
  onRemove: (() => void) | undefined
}

export function ScriptMenu({ gameId, draft, onRemove }: ScriptMenuProps) {
  const isEmpty = draft.source === ''
  const open = () => void pickFiles({ accept: '.js,.mjs' }).then(([file]) => openScript(file, draft))
  const save = () => download(`${gameId}.rules.js`, draft.source, 'text/javascript')
  useCommand('Open a script file', open)
  useCommand('Download the script', save, { enabled: !isEmpty })
  return (
    <Menu trigger={<IconButton icon={Ellipsis} variant="secondary" label="Script file" />}>
      <MenuItem icon={FolderOpen} onSelect={open}>
        Open a script file
      </MenuItem>
      <MenuItem icon={Download} disabled={isEmpty} onSelect={save}>
        Download the script
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Trash2} danger disabled={!onRemove} onSelect={() => onRemove?.()}>
        Remove the rules
      </MenuItem>
    </Menu>
  )
}

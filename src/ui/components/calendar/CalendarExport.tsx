import { Download } from 'lucide-react'
import { makeJson } from '#core/json'
import { Button } from '../../kit/Button'
import { Menu, MenuItem } from '../../kit/Menu'
import { download } from '../../kit/transfer'

interface CalendarExportProps {
  label: string
  /** Without an ending. */
  fileName: string
  disabled: boolean
  json: { label: string; make: () => unknown }
  csv: { label: string; make: () => string }
  onExported?: () => void
}

export function CalendarExport({ label, fileName, disabled, json, csv, onExported }: CalendarExportProps) {
  function save(ending: string, text: string, type: string): void {
    download(`${fileName}.${ending}`, text, type)
    onExported?.()
  }
  return (
    <Menu
      trigger={
        <Button icon={Download} disabled={disabled}>
          {label}
        </Button>
      }
    >
      <MenuItem onSelect={() => save('json', makeJson(json.make()), 'application/json')}>
        {json.label}
      </MenuItem>
      <MenuItem onSelect={() => save('csv', csv.make(), 'text/csv')}>{csv.label}</MenuItem>
    </Menu>
  )
}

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
}

export function CalendarExport({ label, fileName, disabled, json, csv }: CalendarExportProps) {
  return (
    <Menu
      trigger={
        <Button icon={Download} disabled={disabled}>
          {label}
        </Button>
      }
    >
      <MenuItem onSelect={() => download(`${fileName}.json`, makeJson(json.make()), 'application/json')}>
        {json.label}
      </MenuItem>
      <MenuItem onSelect={() => download(`${fileName}.csv`, csv.make(), 'text/csv')}>{csv.label}</MenuItem>
    </Menu>
  )
}

import { Download } from 'lucide-react'
import { slug } from '#core/text'
import { Button } from '#ui/kit/Button'
import { Menu, MenuItem } from '#ui/kit/Menu'
import { toast } from '#ui/kit/toast'
import { download } from '#ui/kit/transfer'
import { sudokuTasks } from '../contract'

/** For a puzzle that has one solution. */
export function SvgMenu({ name, givens }: { name: string; givens: string }) {
  function save(solved: boolean): void {
    const title = solved ? `${name}, solution` : name
    const fileName = `${slug(name) || 'sudoku'}${solved ? '-solution' : ''}.svg`
    sudokuTasks.run('svg', { title, givens, solved }).then(
      (svg) => download(fileName, svg, 'image/svg+xml'),
      (error: Error) => toast(`The export failed: ${error.message}`, { tone: 'error' }),
    )
  }
  return (
    <Menu trigger={<Button icon={Download}>SVG</Button>}>
      <MenuItem onSelect={() => save(false)}>The puzzle</MenuItem>
      <MenuItem onSelect={() => save(true)}>Its solution</MenuItem>
    </Menu>
  )
}

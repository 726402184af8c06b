import { Download, Image, Sheet } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import type { CsvCell } from '#core/csv'
import { IconButton } from '../Button'
import { Panel, Section, Stack } from '../Layout'
import { Menu, MenuItem } from '../Menu'
import { toast } from '../toast'
import { download } from '../transfer'
import styles from './charts.module.css'
import { exportNames, useChartSubject } from './ChartSubject'
import { Legend, type LegendEntry } from './Legend'

export interface FigureProps {
  title: string
  /** What it shows, for its exports, where that is narrower than the screen's subject. */
  subject?: string
  description?: ReactNode
  actions?: ReactNode
  legend?: readonly LegendEntry[]
  /** The chart's data, header first. */
  csv: () => CsvCell[][]
  /** No card, for a chart that lies in a panel or a dialog. */
  bare?: boolean
  /** Under the legend. */
  footer?: ReactNode
  className?: string
  children: ReactNode
}

/** A titled SVG chart with a legend, which can be saved as an image or as CSV. It needs no Recharts. */
export function Figure({
  title,
  subject,
  actions,
  legend,
  csv,
  bare,
  footer,
  children,
  ...box
}: FigureProps) {
  const figure = useRef<HTMLDivElement>(null)
  const Box = bare ? Section : Panel
  const { caption, fileName } = exportNames([...useChartSubject(), subject], title)

  async function saveImage() {
    const { pictureOf } = await import('./image')
    const picture = figure.current && (await pictureOf(figure.current, title, caption))
    if (picture) download(`${fileName}.png`, picture)
    else toast('There is no chart to save yet.', { tone: 'warning' })
  }

  async function saveCsv() {
    const { makeCsv } = await import('#core/csv')
    download(`${fileName}.csv`, makeCsv(csv()), 'text/csv')
  }

  const exportMenu = (
    <Menu trigger={<IconButton icon={Download} size="sm" label={`Export chart: ${title}`} />}>
      <MenuItem icon={Image} onSelect={() => void saveImage()}>
        Save as image
      </MenuItem>
      <MenuItem icon={Sheet} onSelect={() => void saveCsv()}>
        Save as CSV
      </MenuItem>
    </Menu>
  )
  return (
    <Box
      {...box}
      data-part="chart"
      title={title}
      actions={
        <>
          {actions}
          {exportMenu}
        </>
      }
    >
      <Stack gap={2} ref={figure} className={styles.figure}>
        {children}
        {legend && legend.length > 0 && <Legend entries={legend} />}
      </Stack>
      {footer}
    </Box>
  )
}

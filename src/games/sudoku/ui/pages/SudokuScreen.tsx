import { lazy, useMemo } from 'react'
import { NotFound } from '#ui/components/NotFound'
import { useHelp } from '#ui/routing/help'
import { useRouteParams } from '#ui/routing/router'
import { useProject } from '#ui/store/project'
import { entryOfText } from '../../engine/formats/cells'
import { isRead } from '../../engine/formats/entry'
import { itemWith } from '../contract'

const Overview = lazy(() => import('./Overview'))
const StepsPage = lazy(() => import('./StepsPage'))
const PlayPage = lazy(() => import('../play/PlayPage'))
const CalendarPage = lazy(() => import('../publish/CalendarPage'))

export default function SudokuScreen() {
  const { mode, givens = '' } = useRouteParams<'mode' | 'givens'>()
  useHelp(mode === 'calendar' ? 'sudoku/publishing' : mode === 'play' ? 'sudoku/play' : undefined)
  if (!mode) return <Overview />
  if (mode === 'calendar') return <CalendarPage date={givens || undefined} />
  if (mode !== 'steps' && mode !== 'play')
    return <NotFound what="page">Sudoku has no page “{mode}”.</NotFound>
  const entry = entryOfText('The link', givens)
  if (!isRead(entry))
    return <NotFound what="puzzle">The link does not hold a whole puzzle. {entry.fault.cause}.</NotFound>
  return <LinkedPuzzle key={entry.puzzle.givens} mode={mode} givens={entry.puzzle.givens} />
}

function LinkedPuzzle({ mode, givens }: { mode: 'steps' | 'play'; givens: string }) {
  const items = useProject((project) => project.items)
  const item = useMemo(() => itemWith(items, givens), [items, givens])
  const ModePage = mode === 'steps' ? StepsPage : PlayPage
  return <ModePage givens={givens} item={item} />
}

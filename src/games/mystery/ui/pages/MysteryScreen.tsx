import { lazy } from 'react'
import { isDate } from '#core/calendar'
import { NotFound } from '#ui/components/NotFound'
import { useHelp } from '#ui/routing/help'
import { useRouteParams } from '#ui/routing/router'
import { CasesPage } from './CasesPage'
import { PlayDay, PlayItem } from './PlayPage'
import { SchedulePage } from './SchedulePage'

const TiersPage = lazy(() => import('./TiersPage'))

export default function MysteryScreen() {
  const { page, id } = useRouteParams<'page' | 'id'>()
  useHelp(page === 'tiers' ? 'mystery/tiers' : undefined)
  if (!page) return <CasesPage />
  if (page === 'tiers') return <TiersPage />
  if (page === 'play' && id) return <PlayItem key={id} id={id} />
  if (page !== 'schedule' && page !== 'day') return <NotFound />
  if (id && !isDate(id)) return <NotFound what="date" />
  return page === 'day' && id ? <PlayDay key={id} date={id} /> : <SchedulePage date={id} />
}

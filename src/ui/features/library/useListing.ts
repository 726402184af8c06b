import { useEffect, useMemo } from 'react'
import { rubricIn, tracksOf } from '#project/project'
import { paths } from '../../routing/paths'
import { useQuery } from '../../routing/router'
import { useLastListing } from '../../store/lastListing'
import { useProject } from '../../store/project'
import { listedItems, useStandings } from '../../store/standings'
import { useFindings } from '../../store/useFindings'
import { columnsOf } from './columns'
import { commonTags, filtered, filtersOf } from './filters'
import { sortedBy } from './sorting'

/** A game's items as the URL asks for them: sorted by `sort` (descending after a minus), then filtered. */
export function useListing(gameId: string) {
  const project = useProject()
  const query = useQuery()
  const findings = useFindings()
  const standings = useStandings(gameId)
  const rubric = rubricIn(project, gameId)
  const items = listedItems(project, gameId)

  const stale = useMemo(() => {
    const found = findings.filter((finding) => finding.code === 'manifest/stale' && finding.gameId === gameId)
    return new Set(found.flatMap(({ itemId }) => itemId ?? []))
  }, [findings, gameId])
  const tags = useMemo(() => commonTags(items), [items])
  const tracks = useMemo(() => tracksOf({ tracks: project.tracks }, gameId), [project.tracks, gameId])
  const columns = useMemo(() => columnsOf(rubric, stale), [rubric, stale])
  const filters = useMemo(() => filtersOf({ rubric, tags, tracks, stale }), [rubric, tags, tracks, stale])

  const sort = query.get('sort') ?? ''
  const sorted = useMemo(() => {
    const sortKey = columns.find(({ id }) => id === sort.replace(/^-/, ''))?.sortKey
    return sortKey ? sortedBy(standings, sortKey, sort.startsWith('-')) : standings
  }, [standings, columns, sort])
  const rows = useMemo(() => filtered(sorted, filters, query), [sorted, filters, query])

  useEffect(() => {
    const href = paths.library(gameId, Object.fromEntries(query))
    useLastListing.setState({ gameId, href, items: rows.map(({ item }) => item) })
  }, [gameId, query, rows])

  return { rubric, standings, rows, columns, filters, stale, tracks }
}

export type Listing = ReturnType<typeof useListing>

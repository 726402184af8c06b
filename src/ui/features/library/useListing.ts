import { useEffect, useMemo } from 'react'
import { ownColumnsOf } from '#core/column-filter'
import { inTrackOrder } from '#core/track'
import { rubricIn, tracksOf } from '#project/project'
import { useView } from '../../catalogue/context'
import { useTableModel } from '../../kit/table/useTableModel'
import { paths } from '../../routing/paths'
import { useLastListing } from '../../store/lastListing'
import { useProject } from '../../store/project'
import { listedItems, useStandings } from '../../store/standings'
import { useFindings } from '../../store/useFindings'
import { columnsOf } from './columns'
import { rarestFirst, repeatingColumns } from './commonValues'
import { withDates } from './dateColumns'
import { facetsOf, usedFacets } from './facets'
import { commonTags, filtersOf } from './filters'
import { groupingsOf, inGroupOrder } from './groupings'
import { ownTableColumn } from './ownTableColumn'
import { useLastingColumns } from './useLastingColumns'

/** A game's items as the URL asks for them. */
export function useListing(gameId: string) {
  const project = useProject()
  const { query, setQuery } = useLastingColumns(gameId)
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
  const view = useView(rubric.game.id)
  const facets = useMemo(
    () => usedFacets(facetsOf(rubric, items, view?.facets), items),
    [rubric, view, items],
  )
  const own = useMemo(
    () => ownColumnsOf(rubric.game, items).map((column) => withDates(rubric.game, items, column)),
    [rubric, items],
  )
  const longestName = useMemo(() => items.reduce((most, { name }) => Math.max(most, name.length), 0), [items])
  // As text, so that the columns are made again only when the answer changes, and not with each new rating.
  const repeating = useMemo(() => repeatingColumns(standings, facets).join('\n'), [standings, facets])
  const byRarity = useMemo(() => rarestFirst(standings).join('\n'), [standings])
  const columns = useMemo(
    () =>
      columnsOf(
        rubric,
        stale,
        facets,
        own.map((column) => ownTableColumn(rubric, column)),
        {
          showsOrder: view?.showsOrder,
          longestName,
          repeating: repeating.split('\n'),
          byRarity: byRarity.split('\n'),
        },
      ),
    [rubric, stale, facets, own, view, longestName, repeating, byRarity],
  )
  const filters = useMemo(
    () => filtersOf({ rubric, items, own, tags, tracks, stale, facets }),
    [rubric, items, own, tags, tracks, stale, facets],
  )
  const groupings = useMemo(() => groupingsOf(rubric, facets, own), [rubric, facets, own])
  const grouping = groupings.find(({ id }) => id === query.get('group'))
  const descending = query.get('sort') === `-${grouping?.id}`
  const track = tracks.find(({ id }) => id === query.get('track'))
  const rows = useMemo(() => {
    const inTrack = inTrackOrder(standings, track, ({ item }) => item.id)
    // The filter hides the others, but the table counts them.
    const all = track ? [...new Set([...inTrack, ...standings])] : standings
    return grouping ? inGroupOrder(all, grouping, descending) : all
  }, [standings, track, grouping, descending])

  const table = useTableModel({
    rows,
    groupBy: grouping?.nameOf,
    rowId: ({ item }) => item.id,
    rowName: ({ item }) => item.name,
    columns,
    filters,
    query,
    setQuery,
    choosable: true,
  })

  useEffect(() => {
    const href = paths.library(gameId, Object.fromEntries(query))
    useLastListing.setState({ gameId, href, items: table.rows.map(({ item }) => item) })
  }, [gameId, query, table.rows])

  return { gameId, rubric, items, standings, table, own, groupings, grouping, filters, stale, tracks }
}

export type Listing = ReturnType<typeof useListing>

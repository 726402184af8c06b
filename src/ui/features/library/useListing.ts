import { useEffect, useMemo } from 'react'
import { rubricIn, tracksOf } from '#project/project'
import { useView } from '../../catalogue/context'
import { useTableModel } from '../../kit/table/useTableModel'
import { paths } from '../../routing/paths'
import { setQuery, useQuery } from '../../routing/router'
import { useLastListing } from '../../store/lastListing'
import { useProject } from '../../store/project'
import { listedItems, useStandings } from '../../store/standings'
import { useFindings } from '../../store/useFindings'
import { columnsOf } from './columns'
import { usedFacets } from './facets'
import { commonTags, filtersOf } from './filters'

/** A game's items as the URL asks for them. */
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
  const view = useView(rubric.game.id)
  const facets = useMemo(() => usedFacets(view?.facets ?? [], items), [view, items])
  const columns = useMemo(
    () => columnsOf(rubric, stale, facets, view?.showsOrder),
    [rubric, stale, facets, view],
  )
  const filters = useMemo(
    () => filtersOf({ rubric, tags, tracks, stale, facets }),
    [rubric, tags, tracks, stale, facets],
  )

  const table = useTableModel({
    rows: standings,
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

  return { gameId, rubric, standings, table, filters, stale, tracks }
}

export type Listing = ReturnType<typeof useListing>

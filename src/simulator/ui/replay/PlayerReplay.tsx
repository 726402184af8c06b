import { useMemo, useState } from 'react'
import { decimal } from '#adaptive/hundredths'
import type { RuleSet } from '#adaptive/rules'
import { sameJson } from '#core/json'
import { count } from '#core/text'
import { Figure } from '#ui/kit/charts/Figure'
import { Swatch } from '#ui/kit/charts/Legend'
import { useCursor } from '#ui/kit/cursor'
import { SearchField, Select } from '#ui/kit/Field'
import { formatDateTime } from '#ui/kit/format'
import { Grid, Panel, Row } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { Spinner } from '#ui/kit/Progress'
import { Transport } from '#ui/kit/Transport'
import { useLiveTask } from '#ui/store/useTask'
import type { LoggedAttempt } from '../../engine/log/attempts'
import { isPlausibleDate } from '../../engine/log/dates'
import type { ReplayedTurn } from '../../engine/replay'
import { runRows } from '../../engine/run-csv'
import { INK } from '../charts/palette'
import { hasAdjustments, SessionChart, sessionLegend } from '../charts/SessionChart'
import { useChartHeight } from '../charts/useChartHeight'
import { labelOf, RULE_SETS, usePresets } from '../controls/presets'
import { Signals, Verdict } from '../LevelStory'
import { SessionFigures } from '../SessionFigures'
import { useSweetSpot } from '../sweet-spot'
import { tasks } from '../tasks'
import styles from './replay.module.css'

/** A chart shows this many attempts, and turns the page as the cursor moves on. */
const PAGE = 120
const MAX_LISTED_PLAYERS = 200
const RIVAL_COLORS = [3, 4, 5, 1, 2].map((series) => `var(--series-${series})`)

interface PlayerReplayProps {
  attempts: LoggedAttempt[]
  rules: RuleSet
  presenting: boolean
}

/** One player's attempts under the current rules, and under every other rule set. */
export function PlayerReplay({ attempts, rules, presenting }: PlayerReplayProps) {
  const sweetSpot = useSweetSpot()
  const entries = usePresets(RULE_SETS)
  const players = useMemo(() => [...new Set(attempts.map(({ player }) => player))], [attempts])
  const [chosen, setPlayer] = useState('')
  // A correction of the reading may change who the players are.
  const player = players.includes(chosen) ? chosen : players[0]!
  const ruleSets = [rules, ...entries.map(({ value }) => value).filter((other) => !sameJson(other, rules))]
  const { result, error } = useLiveTask(
    async (options) => {
      const own = attempts.filter((attempt) => attempt.player === player)
      const replays = await tasks.run('replay', { ruleSets, attempts: own }, options)
      return ruleSets.map((ruleSet, at) => ({ rules: ruleSet, turns: replays[at]! }))
    },
    [attempts, player, rules, entries],
  )
  const cursor = useCursor((result?.[0]?.turns.length ?? 1) - 1, { stepMs: 800 })
  const height = useChartHeight(presenting ? 480 : 550, 250)
  if (error) return <Notice tone="error">{error}</Notice>
  if (!result?.[0]) return <Spinner label="Replaying" />

  const offset = cursor.at - (cursor.at % PAGE)
  const runs = result.map((run, at) => ({
    ...run,
    label: labelOf(entries, run.rules),
    color: at === 0 ? INK.difficulty : RIVAL_COLORS[(at - 1) % RIVAL_COLORS.length]!,
    values: curveOf(run.turns.slice(offset, offset + PAGE)),
  }))
  const [own, others] = [runs[0]!, runs.slice(1)]
  const turn = own.turns[cursor.at]!
  const { startedAt } = turn.attempt
  const began = isPlausibleDate(startedAt / 1000) ? `began on ${formatDateTime(startedAt)}, and ` : ''
  return (
    <>
      <Figure
        title={`What each rule set would have given ${turn.attempt.player}`}
        description={`${count(own.turns.length, 'attempt')}. This one ${began}is on line ${turn.attempt.line} of the log.`}
        actions={
          <>
            <SessionFigures rules={own.rules} turns={own.turns} />
            <PlayerPicker {...{ players, player }} onChange={setPlayer} />
          </>
        }
        legend={sessionLegend(sweetSpot, own.label, others, false, hasAdjustments(own.turns))}
        csv={() => runRows(own.rules, own.turns, ({ attempt }) => attempt.player)}
        footer={<Transport cursor={cursor} noun="level" countFrom={1} />}
      >
        <SessionChart
          {...{ others, height, offset }}
          rules={own.rules}
          turns={own.turns.slice(offset, offset + PAGE)}
          upcoming={own.values.at(-1)}
          levels={Math.max(10, own.values.length)}
          large={presenting}
          cursor={cursor.at - offset}
          onPick={(at) => cursor.go(offset + at)}
        />
      </Figure>
      <Grid min={380} gap={3}>
        {runs.map(({ rules: ruleSet, turns, label, color }, at) => (
          <Panel
            key={at}
            title={
              <span className={styles.name}>
                <Swatch color={color} shape="line" /> {label}
              </span>
            }
            actions={
              <span className="muted small">
                Ends at {decimal(turns.at(-1)!.decision.profile.difficulty)}
              </span>
            }
          >
            <Grid min={160}>
              <Signals rules={ruleSet} turn={turns[cursor.at]!} />
              <Verdict
                rules={ruleSet}
                decision={turns[cursor.at]!.decision}
                history={turns.slice(0, cursor.at + 1)}
              />
            </Grid>
          </Panel>
        ))}
      </Grid>
    </>
  )
}

/** The difficulty of each attempt, and of the one that would come next. */
function curveOf(turns: readonly ReplayedTurn[]): number[] {
  return [turns[0]?.difficulty ?? [], turns.map(({ decision }) => decision.profile.difficulty)].flat()
}

function PlayerPicker({
  players,
  player,
  onChange,
}: {
  players: string[]
  player: string
  onChange: (player: string) => void
}) {
  const [search, setSearch] = useState('')
  const found = players
    .filter((name) => name.toLowerCase().includes(search.toLowerCase()))
    .slice(0, MAX_LISTED_PLAYERS)
  const listed = found.includes(player) ? found : [player, ...found]
  return (
    <Row wrap gap={1}>
      {players.length > MAX_LISTED_PLAYERS && (
        <SearchField
          label={`Search ${count(players.length, 'player')}`}
          value={search}
          onChange={setSearch}
        />
      )}
      <Select
        label="Player"
        hideLabel
        className={styles.player}
        value={player}
        onChange={onChange}
        options={listed.map((value) => ({ value, label: value }))}
      />
    </Row>
  )
}

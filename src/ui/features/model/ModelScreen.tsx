import { Download, Ellipsis, Upload } from 'lucide-react'
import { useMemo, useState } from 'react'
import type { Model } from '#core/model'
import { modelChanges, modelProblems } from '#core/model-changes'
import { rubricOf } from '#core/rating'
import { describeProblem, type Problem } from '#core/result'
import { count } from '#core/text'
import { itemsOf, rubricIn, type ProjectGame } from '#project/project'
import { chosenGame } from '#project/used-games'
import { useView } from '../../catalogue/context'
import { AllowScript } from '../../components/AllowScript'
import { GameTabs } from '../../components/GameTabs'
import { NoGame } from '../../components/NoGame'
import { ScoreSpread } from '../../components/ScoreSpread'
import { tierLegend } from '../../components/TierBadge'
import { UnlessUnread } from '../../components/UnlessUnread'
import { Badge } from '../../kit/Badge'
import { Boundary } from '../../kit/Boundary'
import { Button, IconButton, LinkButton } from '../../kit/Button'
import { Segmented } from '../../kit/Choice'
import { Dialog } from '../../kit/Dialog'
import { Row, Spacer, Split } from '../../kit/Layout'
import { Menu, MenuItem } from '../../kit/Menu'
import { Notice, ProblemList, ToneIcon } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { useCommand } from '../../kit/screenCommands'
import { useShortcut } from '../../kit/shortcuts'
import { toast } from '../../kit/toast'
import { pickFiles } from '../../kit/transfer'
import { useHasUncommittedText } from '../../kit/typing'
import { paths } from '../../routing/paths'
import { useQueryParam, useRouteParams } from '../../routing/router'
import { useProject } from '../../store/project'
import { useModelDraft } from './draft'
import { Metrics } from './Metrics'
import styles from './Model.module.css'
import { downloadModel, readModel } from './modelFile'
import { Policies } from './Policies'
import { SaveModelDialog } from './SaveModelDialog'
import { inEditorWords } from './settingWords'
import { useForecast } from './useForecast'
import { useVocabulary } from './useVocabulary'
import { Versions } from './Versions'
import { TierBounds, Weights } from './Weights'

export default function ModelScreen() {
  const { game: gameId } = useRouteParams<'game'>()
  const entry = useProject((project) => chosenGame(project, gameId))
  if (!entry) return <NoGame title="Model" gameId={gameId} />
  return (
    <UnlessUnread gameId={entry.id} hrefOf={paths.model}>
      <ModelEditor key={entry.id} entry={entry} />
    </UnlessUnread>
  )
}

function ModelEditor({ entry }: { entry: ProjectGame }) {
  const saved = useProject((project) => rubricIn(project, entry.id))
  const { game, noun } = saved
  const isEmpty = useProject((project) => itemsOf(project, entry.id).length === 0)
  const draft = useModelDraft(entry.id, saved)
  const drafted = rubricOf(game, draft.model)
  const { measured, spread, scores, rescored, moved } = useForecast(entry.id, drafted)
  const changes = useMemo(() => modelChanges(saved.model, draft.model).length, [saved, draft.model])
  const problems = useMemo(() => modelProblems(game, draft.model), [game, draft.model])
  const isTyping = useHasUncommittedText()
  const [proposed, propose] = useState<Model>()
  const vocabulary = useVocabulary(entry.id)
  const [refused, setRefused] = useState<Problem[]>()
  const [tab, setTab] = useQueryParam('tab', 'ranges')
  const ModelFields = useView(game.id)?.ModelFields
  const { tierBounds } = draft.scoring

  async function importModel(): Promise<void> {
    const [file] = await pickFiles({ accept: '.json,application/json' })
    const model = file && (await readModel(game, file))
    if (model?.ok) propose(model.value)
    else setRefused(model?.problems)
  }

  function discard(): void {
    draft.discard()
    toast(`Discarded ${count(changes, 'change')}`, {
      action: { label: 'Undo', run: () => draft.setModel(draft.model) },
    })
  }

  useShortcut('mod+Enter', () => propose(draft.model), {
    label: 'Preview and save the model',
    enabled: changes > 0,
    whileTyping: true,
  })
  useCommand('Import a model file', () => void importModel())
  useCommand('Export the model', () => downloadModel(entry.id, saved.model))

  const fileMenu = (
    <Menu trigger={<IconButton icon={Ellipsis} variant="secondary" label="Model file" />}>
      <MenuItem icon={Upload} onSelect={() => void importModel()}>
        Import a model file
      </MenuItem>
      <MenuItem icon={Download} onSelect={() => downloadModel(entry.id, saved.model)}>
        Export {saved.model.modelVersion}
      </MenuItem>
    </Menu>
  )
  const inspector = (
    <>
      {draft.scoring.parts.length > 0 && <Weights game={game} draft={draft} />}
      {tierBounds && (
        <TierBounds
          ladder={drafted.ladder}
          bounds={tierBounds}
          counts={spread.tiers}
          scores={scores}
          onChange={(bounds) => draft.setScoring({ ...draft.scoring, tierBounds: bounds })}
        />
      )}
    </>
  )
  const tabs = [
    { value: 'ranges', label: 'Ranges' },
    ...(ModelFields ? [{ value: 'settings', label: 'Game settings' }] : []),
    { value: 'policies', label: 'Policies' },
    { value: 'versions', label: 'Versions' },
  ]
  const shown = tabs.some(({ value }) => value === tab) ? tab : 'ranges'
  const forecast = `${count(rescored, 'score')} and ${count(moved, 'tier')} would change`
  const effect =
    drafted.measureKey === saved.measureKey
      ? `${forecast}.`
      : `${forecast}, before the preview measures again.`
  return (
    <Page
      title="Model"
      subject={[entry.name]}
      meta={<Badge>{saved.model.modelVersion}</Badge>}
      description="How raw metrics become scores and tiers, and the rules for ramps and overrides. Nothing changes until you save a new version."
      actions={fileMenu}
    >
      <GameTabs current={entry.id} hrefOf={paths.model} />
      <AllowScript script={drafted.script} />
      {isEmpty && (
        <Notice
          actions={
            <LinkButton size="sm" href={paths.library(entry.id)}>
              Add {noun}s
            </LinkButton>
          }
        >
          The charts below fill in once the project has {noun}s to measure.
        </Notice>
      )}
      <Split inspector={inspector} inspectorWidth={300} sticky>
        <ScoreSpread
          title={changes > 0 ? 'Scores under this draft' : 'Scores under this model'}
          spread={spread}
          ladder={drafted.ladder}
          noun={noun}
          height={168}
          legend={tierBounds ? undefined : tierLegend(drafted.ladder)}
          marks={tierBounds?.map(({ min }, rank) => ({
            at: min,
            label: drafted.ladder[rank]?.label ?? '',
            anchor: 'start' as const,
          }))}
        />
        <Segmented label="Part of the model" value={shown} onChange={setTab} options={tabs} />
        {shown === 'ranges' && <Metrics game={game} draft={draft} measured={measured} />}
        {shown === 'settings' && ModelFields && (
          <Boundary what="This game’s settings" resetKey={draft.model}>
            <ModelFields gameId={entry.id} model={draft.model} onChange={draft.setModel} />
          </Boundary>
        )}
        {shown === 'policies' && <Policies draft={draft} />}
        {shown === 'versions' && <Versions game={entry} onRestore={propose} />}
      </Split>
      {(changes > 0 || isTyping) && (
        <Row wrap role="group" aria-label="Unsaved changes" className={styles.unsaved}>
          <ToneIcon tone={problems[0] ? 'error' : 'info'} />
          <span role="status">
            {changes > 0 && <strong>{count(changes, 'unsaved change')}. </strong>}
            {problems[0]
              ? describeProblem(inEditorWords(problems[0], vocabulary))
              : isTyping
                ? 'Press Enter to see the effect.'
                : effect}
          </span>
          <Spacer />
          {changes > 0 && (
            <Button variant="ghost" onClick={discard}>
              Discard
            </Button>
          )}
          <Button variant="primary" onClick={() => propose(draft.model)}>
            Preview and save
          </Button>
        </Row>
      )}
      {proposed && <SaveModelDialog gameId={entry.id} model={proposed} onClose={() => propose(undefined)} />}
      {refused && (
        <Dialog
          title="This model cannot be imported"
          description={`It must be a model of ${entry.name}. Nothing was changed.`}
          onClose={() => setRefused(undefined)}
        >
          <ProblemList problems={refused} />
        </Dialog>
      )}
    </Page>
  )
}

import { BookOpen } from 'lucide-react'
import { lazy, useMemo, useRef } from 'react'
import type { Item } from '#core/item'
import { gamesOf, rubricFor, type ProjectGame } from '#project/project'
import { AllowScript } from '#ui/components/AllowScript'
import { GameTabs } from '#ui/components/GameTabs'
import { NoGame } from '#ui/components/NoGame'
import { UnlessUnread } from '#ui/components/UnlessUnread'
import { Badge } from '#ui/kit/Badge'
import { Boundary } from '#ui/kit/Boundary'
import { Button } from '#ui/kit/Button'
import { Panel, Stack } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { Page } from '#ui/kit/Page'
import { useShortcut } from '#ui/kit/shortcuts'
import { toast } from '#ui/kit/toast'
import { useQueryParam, useRouteParams } from '#ui/routing/router'
import { useProject } from '#ui/store/project'
import { useRatings } from '#ui/store/ratings'
import { listedItems } from '#ui/store/standings'
import { useTask } from '#ui/store/useTask'
import type { Rules } from '../../engine/model'
import { game, OWN } from '../../game'
import { selectLevel } from './LevelList'
import { LevelsPane } from './LevelsPane'
import { faultAmong, type Fault } from './outcomes'
import { rulesPath } from './path'
import { Reference } from './Reference'
import styles from './Rules.module.css'
import { saveRules } from './saveRules'
import type { ScriptEditorHandle } from './ScriptEditor'
import { ScriptMenu } from './ScriptMenu'
import { StartCards, StartMenu } from './StartingPoints'
import { StatusLine } from './StatusLine'
import { useLevelResults } from './useLevelResults'
import { useRulesDraft } from './useRulesDraft'

const ScriptEditor = lazy(() => import('./ScriptEditor'))

export default function RulesScreen() {
  const { game: gameId, item: itemId } = useRouteParams<'game' | 'item'>()
  const project = useProject()
  const games = gamesOf(project).filter(({ type }) => type === OWN)
  const entry = games.find(({ id }) => id === (gameId ?? id))
  if (!entry) return <NoGame title="Rules" gameId={gameId} />
  const items = listedItems(project, entry.id)
  const selected = items.find(({ id }) => id === itemId) ?? items[0]
  return (
    <UnlessUnread gameId={entry.id}>
      <RulesEditor
        key={entry.id}
        entry={entry}
        isOnlyGame={games.length === 1}
        items={items}
        selected={selected}
      />
    </UnlessUnread>
  )
}

interface RulesEditorProps {
  entry: ProjectGame
  isOnlyGame: boolean
  items: readonly Item[]
  selected: Item | undefined
}

function RulesEditor({ entry: { id: gameId, name }, isOnlyGame, items, selected }: RulesEditorProps) {
  const saved = useProject((project) => rubricFor(project, game, gameId))
  const draft = useRulesDraft(gameId, saved)
  const { results, measuring } = useLevelResults(saved, draft, items, selected)
  const thrown = useMemo(() => faultAmong(results, selected), [results, selected])
  const fault = draft.syntaxFault ?? (draft.allowed ? thrown : undefined)
  const editor = useRef<ScriptEditorHandle>(null)
  const [pane, setPane] = useQueryParam('pane')
  const ratings = useRatings()
  const saving = useTask<void>()

  function show(cause: Fault): void {
    selectLevel(cause.item)
    if (cause.line) editor.current?.goTo(cause)
  }

  const store = (rules: Rules | undefined) => void saving.start(() => saveRules(gameId, rules, ratings))

  function save(): void {
    if (!draft.changed || saving.running) return
    if (draft.runnable) return store(draft.model.rules)
    if (draft.syntaxFault) show(draft.syntaxFault)
    const first = draft.syntaxFault ? `Mend line ${draft.syntaxFault.line}` : 'Allow the script'
    toast(`${first} before you save. Your text is kept.`, { tone: 'warning' })
  }
  useShortcut('mod+s', save, { label: 'Save the rules', whileTyping: true })

  const actions = (
    <>
      <Button
        icon={BookOpen}
        aria-pressed={pane === 'reference'}
        onClick={() => setPane(pane ? '' : 'reference')}
      >
        Reference
      </Button>
      <StartMenu draft={draft} items={items} />
      <ScriptMenu gameId={gameId} draft={draft} onRemove={saved.model.rules && (() => store(undefined))} />
      {saving.error && <Badge tone="error">Not saved: {saving.error}</Badge>}
      <Button disabled={!draft.changed} onClick={() => draft.discard()}>
        Discard
      </Button>
      <Button variant="primary" disabled={!draft.changed || saving.running} onClick={save}>
        {saving.running ? 'Saving…' : 'Save rules'}
      </Button>
    </>
  )
  const meta = draft.changed ? (
    <Badge tone="warning">Not saved</Badge>
  ) : (
    <Badge>{saved.model.modelVersion}</Badge>
  )
  return (
    <Page title={isOnlyGame ? `Rules of ${name}` : 'Rules'} meta={meta} actions={actions} fill>
      {!isOnlyGame && <GameTabs current={gameId} hrefOf={rulesPath} only={OWN} />}
      <div className={styles.columns}>
        <Stack>
          <AllowScript script={draft.script} hideSource />
          {draft.isOvertaken && (
            <Notice tone="warning">
              The saved rules changed while you were writing, and are now those of {saved.model.modelVersion}.
              Save to replace them with your text, or Discard to see them.
            </Notice>
          )}
          <Panel flush className={styles.script}>
            <div className={styles.sheet}>
              <Boundary what="The editor">
                <ScriptEditor
                  ref={editor}
                  source={draft.source}
                  fault={fault?.stale ? undefined : fault}
                  onChange={draft.edit}
                />
                {draft.source === '' && (
                  <StartCards draft={draft} items={items} onStarted={() => editor.current?.goTo({})} />
                )}
              </Boundary>
            </div>
            <StatusLine draft={draft} fault={fault} onShow={show} />
          </Panel>
        </Stack>
        <Stack>
          {pane === 'reference' ? (
            <Reference />
          ) : (
            <LevelsPane saved={saved.model} results={results} selected={selected} measuring={measuring} />
          )}
        </Stack>
      </div>
    </Page>
  )
}

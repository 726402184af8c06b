import { useState } from 'react'
import { count, list } from '#core/text'
import { freeGameId } from '#project/edits/games'
import { gamesOf, rubricFor } from '#project/project'
import type { SourceProps } from '#ui/catalogue/view'
import { DestinationField, useDestination } from '#ui/features/import/destination'
import { EncodingField } from '#ui/features/import/EncodingField'
import { Button } from '#ui/kit/Button'
import { Dialog } from '#ui/kit/Dialog'
import { Select, TextField } from '#ui/kit/Field'
import { Spacer, Stack } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { openImport, type Picked } from '#ui/routing/openImport'
import { paths } from '#ui/routing/paths'
import { navigate } from '#ui/routing/router'
import { useProject } from '#ui/store/project'
import { editWithUndo } from '#ui/store/undoable'
import { game, OWN } from '../../game'
import { importLevels } from '../../project/edits'
import { rulesPath } from '../rules/path'
import { Counted } from './Counted'
import styles from './Import.module.css'
import { PlanView } from './PlanView'
import { RecipeFields } from './RecipeFields'
import { RulesField, type RulesChoice } from './RulesField'
import { useImportPlan, type ImportPlan } from './useImportPlan'
import { useLevelReading } from './useLevelReading'
import { useProposedModel } from './useProposedModel'
import { PasteField, Welcome } from './Welcome'

/** Reads a designer's levels into a new game or, given `gameId` or a newer file of a game, into that one. */
export default function LevelsDialog({ picked, gameId, onClose }: SourceProps & { gameId?: string }) {
  const open = useProject()
  const reading = useLevelReading(picked, gameId)
  const { preview } = reading
  const games = gamesOf(open).filter(({ type }) => type === OWN)
  const held = games.find(({ id }) => id === (preview?.into ?? gameId))
  const destination = useDestination(held !== undefined)
  const [typedName, setName] = useState<string>()
  const [chosenRules, setRules] = useState<RulesChoice>()
  const [removeMissing, setRemoveMissing] = useState(false)
  const rules = chosenRules ?? preview?.template ?? 'none'
  const proposal = useProposedModel(held ? undefined : preview, rules)

  const { project } = destination
  const model = held ? rubricFor(open, game, held.id).model : proposal.model
  const plan = useImportPlan(project, preview, { heldId: held?.id, model, removeMissing })

  async function confirm({ request, levels }: ImportPlan): Promise<void> {
    const name = held?.name ?? (typedName?.trim() || request.name)
    const id = held?.id ?? freeGameId(project, name)
    onClose()
    await destination.open(name)
    const added = `Added ${count(levels.added.length, 'level')} to ${destination.isNew ? 'a new project' : 'this project'}`
    const [label, report] = held ? [`Update ${name}`, `Updated ${name}`] : [`Add ${name}`, added]
    editWithUndo(label, importLevels({ ...request, gameId: id, name }), report, {
      restorePoint: !destination.isNew,
    })
    navigate(!held && rules === 'script' ? rulesPath(id) : paths.library(id, { view: 'gallery' }))
  }

  function startAgain(): void {
    reading.choose()
    setName(undefined)
    setRules(undefined)
    setRemoveMissing(false)
  }

  const ready = plan && model && !reading.running && !plan.changesNothing
  const footer = reading.hasInput && (
    <>
      <Button variant="ghost" onClick={startAgain}>
        Start again
      </Button>
      <Spacer />
      {!held && <DestinationField destination={destination} />}
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!ready} onClick={() => ready && void confirm(plan)}>
        {held ? 'Update the game' : `Add ${plan ? count(plan.levels.added.length, 'level') : 'levels'}`}
      </Button>
    </>
  )
  return (
    <Dialog
      title={gameId ? 'Update from a newer file' : 'Bring your own levels'}
      description={reading.picked ? describeFiles(reading.picked) : 'Your files stay on this machine.'}
      size="xl"
      {...{ footer, onClose }}
    >
      <div className={styles.layout}>
        <Stack className={styles.stage}>
          {plan && preview ? (
            <PlanView
              {...{ plan, removeMissing }}
              set={preview.set}
              isUpdate={held !== undefined}
              isModelReady={model !== undefined}
              onRemoveMissing={setRemoveMissing}
            />
          ) : reading.running && reading.picked ? (
            <Progress label="Reading the levels" {...reading.progress} onCancel={startAgain} />
          ) : (
            <>
              <ProblemList title="No levels could be read" problems={reading.problems} limit={4} />
              {/* Files for no particular game may turn out to be a sheet or a project, which the page sorts out. */}
              <Welcome onFiles={gameId ? reading.choose : openImport} />
            </>
          )}
        </Stack>
        <Stack gap={4} className={styles.inspector}>
          {!reading.picked && <PasteField reading={reading} offersExample={!gameId} />}
          <EncodingField
            value={reading.encoding}
            problems={preview?.set.warnings ?? reading.problems}
            onChange={reading.setEncoding}
          />
          {preview && games.length > 0 && (!destination.isNew || reading.into !== undefined) && (
            <Select
              label="These levels are"
              value={preview.into}
              options={[
                { value: '', label: 'A new game' },
                ...games.map((other) => ({ value: other.id, label: `A newer version of ${other.name}` })),
              ]}
              hint={held && 'Its rules, model, tracks, overrides and tags stay.'}
              onChange={(id) => {
                reading.setInto(id)
                // The tick was for the levels of another game.
                setRemoveMissing(false)
              }}
            />
          )}
          {preview && !held && (
            <>
              <TextField
                label="Name of the game"
                maxLength={60}
                value={typedName ?? preview.set.name}
                onChange={setName}
              />
              <RulesField value={rules} preview={preview} onChange={setRules} />
              <ProblemList problems={proposal.error ? [{ cause: proposal.error }] : []} />
            </>
          )}
          <RecipeFields reading={reading} />
          {preview && plan && <Counted counted={preview.counted} model={plan.rubric.model} />}
        </Stack>
      </div>
    </Dialog>
  )
}

function describeFiles(picked: Picked): string {
  const tops = [...new Set([...picked.keys()].map((path) => path.split('/')[0]!))]
  if (tops.length > 3) return count(picked.size, 'file')
  return picked.size > tops.length ? `${count(picked.size, 'file')} in ${list(tops)}` : list(tops)
}

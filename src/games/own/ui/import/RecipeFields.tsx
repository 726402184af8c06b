import { useState } from 'react'
import { Select } from '#ui/kit/Field'
import { Section } from '#ui/kit/Layout'
import type { Recipe } from '../../engine/model'
import styles from './Import.module.css'
import type { LevelReading } from './useLevelReading'

const FIELDS: [keyof Recipe, string][] = [
  ['list', 'List of levels'],
  ['board', 'Board'],
  ['name', 'Name'],
  ['id', 'Id'],
  ['par', 'Par'],
  ['moveLimit', 'Move limit'],
  ['label', 'Author’s label'],
]

/** Which field of the JSON is which. They stay after a choice that reads nothing, so that it can be taken back. */
export function RecipeFields({
  reading: { preview, recipe: corrected, setRecipe },
}: {
  reading: LevelReading
}) {
  const [last, setLast] = useState(preview?.set)
  if (preview && preview.set !== last) setLast(preview.set)
  const set = preview?.set ?? (corrected && last)
  if (!set?.recipeChoices) return null
  const recipe = { ...set.recipe, ...corrected }
  return (
    <Section title="Fields" description="Correct any that was guessed wrong." className={styles.recipe}>
      {FIELDS.map(([field, label]) => {
        const value = recipe[field] ?? ''
        const choices = new Set([...(set.recipeChoices?.[field] ?? []), value].filter(Boolean))
        return (
          choices.size > 0 && (
            <Select
              key={field}
              label={label}
              inline
              value={value}
              options={['', ...choices].map((path) => ({
                value: path,
                label: path || (field === 'list' ? 'Whole files' : 'None'),
              }))}
              // Another list has other fields, which are then guessed afresh.
              onChange={(path) => setRecipe(field === 'list' ? { list: path } : { ...recipe, [field]: path })}
            />
          )
        )
      })}
    </Section>
  )
}

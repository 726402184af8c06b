import { useState } from 'react'
import { NameDialog } from '#ui/kit/NameDialog'
import type { FittedPopulation } from '../../engine/fit/fitted-population'
import { freeName, savePreset, usePresets } from '../controls/presets'
import { POPULATIONS } from './populations'

interface SavePopulationProps {
  population: FittedPopulation
  onSave: (saved: FittedPopulation) => void
  onClose: () => void
}

/** Every fit starts with the same name, so the dialog offers a free one, and replaces another only if asked to. */
export function SavePopulation({ population, onSave, onClose }: SavePopulationProps) {
  const entries = usePresets(POPULATIONS)
  const [initial] = useState(() => freeName(POPULATIONS, population.name))
  const isTaken = (name: string) => entries.some(({ value }) => value.name === name)
  return (
    <NameDialog
      title="Save the population"
      verb="Save"
      field={(name) => ({
        label: 'Name',
        maxLength: 80,
        error: name.length > 80 ? 'Use at most 80 characters' : undefined,
        hint: isTaken(name) ? 'This replaces the saved population of that name.' : undefined,
      })}
      onName={(name) => onSave(savePreset(POPULATIONS, { ...population, name }))}
      {...{ initial, onClose }}
    />
  )
}

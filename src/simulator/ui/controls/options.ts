import type { Language } from '#adaptive/rules'
import type { Option } from '#ui/kit/Field'
import type { ActivityChoice } from '../../engine/activities/board'

export const ACTIVITY_OPTIONS: Option<ActivityChoice>[] = [
  { value: 'mixed', label: 'In turn' },
  { value: 'colours', label: 'Colours' },
  { value: 'labyrinth', label: 'Labyrinth' },
  { value: 'numbers', label: 'Numbers' },
]

export const LANGUAGE_OPTIONS: Option<Language>[] = [
  { value: 'en', label: 'English' },
  { value: 'de', label: 'Deutsch' },
]

import type { Screen } from '../catalogue/screen'
import { screen as addGame } from '../features/add-game/screen'
import { screen as compare } from '../features/compare/screen'
import { screen as item } from '../features/item/screen'
import { screen as library } from '../features/library/screen'
import { screen as manual } from '../features/manual/screen'
import { screen as model } from '../features/model/screen'
import { screen as playtests } from '../features/playtests/screen'
import { screen as problems } from '../features/problems/screen'
import { screen as projects } from '../features/projects/screen'
import { screen as ramp } from '../features/ramp/screen'
import { screen as review } from '../features/review/screen'
import { screen as home } from './home/screen'

export const SHARED_SCREENS: readonly Screen[] = [
  home,
  addGame,
  compare,
  item,
  library,
  manual,
  model,
  playtests,
  problems,
  projects,
  ramp,
  review,
]

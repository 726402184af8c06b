import { expect } from './studio'

export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const slots = (page) => page.getByRole('listbox', { name: 'Slots' })
export const slot = (page, name) => slots(page).getByRole('option', { name })
export const expectOrder = (page, ...names) =>
  expect(slots(page).getByRole('option')).toHaveText(names.map((name) => new RegExp(name)))

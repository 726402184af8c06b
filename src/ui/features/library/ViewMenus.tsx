import { Columns3, Group } from 'lucide-react'
import { Fragment } from 'react'
import { groupBy } from '#core/group'
import { Button } from '../../kit/Button'
import { Menu, MenuCheck, MenuLabel, MenuRadios } from '../../kit/Menu'
import { setQuery } from '../../routing/router'
import type { Listing } from './useListing'

export function ColumnsMenu({ listing: { table } }: { listing: Listing }) {
  const hideable = table.columns.filter(({ state }) => state.getCanHide())
  const sections = [...groupBy(hideable, ({ section }) => section)]
  const trigger = (
    <Button size="sm" variant="ghost" icon={Columns3} aria-label="Choose columns">
      Columns
    </Button>
  )
  return (
    <Menu trigger={trigger}>
      {sections.map(([section = '', columns]) => (
        <Fragment key={section}>
          {section && <MenuLabel>{section}</MenuLabel>}
          {section && columns.length > 2 && (
            <MenuCheck
              checked={columns.every(({ state }) => state.getIsVisible())}
              onChange={(shown) =>
                table.showColumns(
                  columns.map(({ id }) => id),
                  shown,
                )
              }
            >
              All {section.toLowerCase()}
            </MenuCheck>
          )}
          {columns.map(({ id, header, state }) => (
            <MenuCheck
              key={id}
              checked={state.getIsVisible()}
              onChange={(shown) => table.showColumns([id], shown)}
            >
              {header}
            </MenuCheck>
          ))}
        </Fragment>
      ))}
    </Menu>
  )
}

export function GroupMenu({ listing: { groupings, grouping } }: { listing: Listing }) {
  const trigger = (
    <Button size="sm" variant="ghost" icon={Group}>
      {grouping ? `Grouped by ${grouping.label}` : 'Group'}
    </Button>
  )
  return (
    <Menu trigger={trigger}>
      <MenuRadios
        labels={['No groups', ...groupings.map(({ label }) => label)]}
        chosen={grouping ? groupings.indexOf(grouping) + 1 : 0}
        onChoose={(at) => setQuery({ group: groupings[at - 1]?.id })}
      />
    </Menu>
  )
}

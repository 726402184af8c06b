import { ok, type Result } from '#core/result'
import { openImport, type ImportKind, type ImportRequest, type OpenedImport } from '#imports/pipeline'
import { IDENTITY_HEADERS } from './identity'
import { isNumberedLevel, turnedness } from './turned'

export const LEVEL_SHEET: ImportKind = { id: 'levels', aliases: IDENTITY_HEADERS }

/** Opens a sheet with a level in each row, turning it if need be. */
export async function openLevels(
  input: Uint8Array | string,
  request: ImportRequest,
): Promise<Result<OpenedImport & { isLayoutDoubtful?: boolean }>> {
  const turn = () =>
    openImport(input, LEVEL_SHEET, { ...request, settings: { ...request.settings, turned: true } })
  const opened = await openImport(input, LEVEL_SHEET, request)
  if ((opened.ok ? opened.value.recipe : request.settings)?.turned !== undefined) return opened
  if (opened.ok) {
    const verdict = turnedness(opened.value.sheet)
    const turned = verdict === 'sure' || verdict === 'likely' ? await turn() : undefined
    return turned?.ok
      ? ok({ ...turned.value, isLayoutDoubtful: verdict === 'likely' })
      : ok({ ...opened.value, isLayoutDoubtful: verdict !== undefined })
  }

  // A column that the settings name may stand down the side, and a sheet may have more levels than a table has columns.
  const settings = {
    ...request.settings,
    columns: undefined,
    only: undefined,
    missing: undefined,
    unpack: undefined,
  }
  const plain = await openImport(input, LEVEL_SHEET, { settings })
  if (plain.ok) return ['sure', 'likely'].includes(turnedness(plain.value.sheet) ?? '') ? turn() : opened
  const turned = await turn()
  const sheet = turned.ok ? turned.value.sheet : undefined
  const ids = sheet?.rows.map(({ cells }) => cells[0] ?? '') ?? []
  return sheet && ids.length > sheet.columns.length && ids.every(isNumberedLevel) ? turned : opened
}

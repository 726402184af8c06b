/** Drops a file on the studio, as from the desktop. */
export const dropFile = (page, name, bytes) => dropFiles(page, { [name]: bytes })

/** Drops several at once, given by name. */
export async function dropFiles(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (entries) => {
      const transfer = new DataTransfer()
      for (const [name, bytes] of entries) transfer.items.add(new File([new Uint8Array(bytes)], name))
      return transfer
    },
    Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]),
  )
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer })
}

/** Drops a file on the studio, as from the desktop. */
export async function dropFile(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name))
      return transfer
    },
    { name, bytes: [...bytes] },
  )
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer })
}

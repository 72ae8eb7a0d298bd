/** The browser makes the name safe for its own system. */
export function download(name: string, contents: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  // Safari reads the data only once the reader has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

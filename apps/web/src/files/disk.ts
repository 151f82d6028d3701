// The player's own files: through the system's dialogs where the browser has them, else as
// uploads and downloads.

import { type Bytes, endsWith } from '../engine/module';
import { tr } from '../engine/tr';

declare global {
  interface Window {
    showOpenFilePicker?: (options: object) => Promise<FileSystemFileHandle[]>;
    showSaveFilePicker?: (options: object) => Promise<FileSystemFileHandle>;
  }
}

export interface Chosen {
  file: File;
  /** Where Save may write it again, or empty. */
  location: string;
}

/** The location of a world that is saved by downloading it. */
export const DOWNLOADS = 'downloads';

const handles = new Map<string, FileSystemFileHandle>();

function remember(handle: FileSystemFileHandle): string {
  // Locations may outlive the page in a kept world's card, and must then match nothing.
  const location = `${performance.timeOrigin} ${handles.size}`;
  handles.set(location, handle);
  return location;
}

const cancelled = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'AbortError';

/** A frame from another site is refused the dialogs. */
const hasDialogs = (): boolean => window.showSaveFilePicker !== undefined && window.top === window;

export function download(name: string, content: BlobPart): void {
  const link = document.createElement('a');
  // A blob of no type would be given ".txt" by some browsers.
  const type = content instanceof Blob ? content.type : 'application/octet-stream';
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function upload(): Promise<Chosen | null> {
  return new Promise((resolve) => {
    const input = document.createElement('input');
    input.type = 'file';
    input.onchange = input.oncancel = (): void => {
      const file = input.files?.[0];
      resolve(file ? { file, location: '' } : null);
    };
    input.click();
  });
}

/** Null if the player cancels. */
export async function choose(): Promise<Chosen | null> {
  if (!hasDialogs()) return upload();
  try {
    const [handle] = (await window.showOpenFilePicker?.({ id: 'scree' })) ?? [];
    return handle ? { file: await handle.getFile(), location: remember(handle) } : null;
  } catch (error) {
    return cancelled(error) ? null : upload();
  }
}

/** Where to save: a location, null if the player cancels, or `DOWNLOADS` if there is no dialog. */
export async function chooseLocation(suggestedName: string): Promise<string | null> {
  if (!hasDialogs()) return DOWNLOADS;
  const types = [{ description: tr('Scree world'), accept: { 'application/x-scree': ['.scree'] } }];
  try {
    const handle = await window.showSaveFilePicker?.({ id: 'scree', suggestedName, types });
    return handle ? remember(handle) : null;
  } catch (error) {
    return cancelled(error) ? null : DOWNLOADS;
  }
}

/** Whether Save may write there unasked: nothing else has written the file since this world did. */
export async function isAsExpected(location: string, ending: Bytes): Promise<boolean> {
  const handle = handles.get(location);
  if (!handle) return location === DOWNLOADS;
  try {
    const tail = await (await handle.getFile()).slice(-ending.length).arrayBuffer();
    return endsWith(new Uint8Array(tail), ending);
  } catch {
    return false; // It has been moved or deleted.
  }
}

/** Returns the name that the file got. The browser replaces the old file only on `close`. */
export async function write(location: string, name: string, bytes: Bytes): Promise<string> {
  const handle = handles.get(location);
  if (!handle) {
    download(name, bytes);
    return name;
  }
  const stream = await handle.createWritable();
  await stream.write(bytes);
  await stream.close();
  return handle.name;
}

// How the tests and the benchmark start the system's own Chromium.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import process from 'node:process';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export function chromiumOptions() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.SCREE_CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error('No Chromium on PATH. Install it, or set SCREE_CHROMIUM.');
  return {
    executablePath,
    // Without a UTF-8 locale, Chromium cannot read or write a file with an accent in its name.
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  };
}

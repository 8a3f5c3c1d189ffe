import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { announceWatching, followWatchers } from '../../../source/services/room/presence';
import { scratchFolder } from '../../support/folders';
import { onLinux } from '../../support/platform';

onLinux('on macOS, the host hears of a watcher before ps says that its id was reused', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'ps'), '#!/bin/sh\necho Tue Jan 1 00:00:00 2999\n', { mode: 0o755 });
  vi.stubEnv('PATH', folder);
  vi.stubEnv('TMPDIR', folder);
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  announceWatching();

  const reports: boolean[] = [];
  const stop = followWatchers((isWatched) => reports.push(isWatched));
  onTestFinished(() => {
    stop();
    platform.mockRestore();
    vi.unstubAllEnvs();
  });
  expect(reports).toEqual([true]);
  await expect.poll(() => reports.at(-1)).toBe(false);
});

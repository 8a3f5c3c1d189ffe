import { test } from 'vitest';

/** For tests that need /proc, `ulimit`, /dev/full or job control. */
export const onLinux = test.skipIf(process.platform !== 'linux');

// Loaded before the program, to present its pipes as a terminal. Wine's console garbles escape codes.
import { syncBuiltinESMExports } from 'node:module';
import tty from 'node:tty';

tty.isatty = (descriptor) => descriptor < 2;
syncBuiltinESMExports();
Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });

// Answers any message with the share of the next two seconds for which the program is busy.
process.on('message', () => {
  const before = performance.eventLoopUtilization();
  setTimeout(() => process.send(performance.eventLoopUtilization(before).utilization), 2000);
});
process.channel.unref();

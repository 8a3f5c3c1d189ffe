import { constants } from 'node:os';

/** Every signal that ends a process and can be caught, but for the faults after which no code is safe to run. */
const STOP_SIGNALS = (
  [
    'SIGINT',
    'SIGTERM',
    'SIGHUP',
    'SIGQUIT',
    'SIGBREAK',
    'SIGABRT',
    'SIGALRM',
    'SIGVTALRM',
    'SIGPROF',
    'SIGUSR2',
    'SIGXCPU',
    'SIGIO',
    'SIGPWR',
    'SIGSYS',
    'SIGTRAP',
    'SIGSTKFLT',
  ] as const
).filter((signal) => signal in constants.signals);

export type StopSignal = (typeof STOP_SIGNALS)[number];

/** Waits for a signal or a stray error, which from now on settles this promise and no longer ends the process. */
export function whenStopped(): Promise<StopSignal> {
  return new Promise((resolve, reject) => {
    for (const signal of STOP_SIGNALS) process.on(signal, () => resolve(signal));
    process.on('uncaughtException', reject);
  });
}

/** A closed window can show as the end of input, or a failed write, before its signal arrives. */
export function whenHungUp(): Promise<StopSignal> {
  return new Promise((resolve) => {
    const hangUp = (): void => resolve('SIGHUP');
    process.stdin.on('end', hangUp).on('error', hangUp);
    process.stdout.on('error', hangUp);
  });
}

export function exitCodeAfter(signal: StopSignal): number {
  return 128 + constants.signals[signal];
}
